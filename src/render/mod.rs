//! Executes frame plans.
//!
//! A `Set` is a running scene: its clock and its simulations. A `View` is a look at one: a camera,
//! a size and shadows. `frame.rs` and `scene.rs` read as the order of a frame, and most other files
//! are one step of it.

mod canvas;
mod copies;
mod cueing;
#[cfg(test)]
mod device_tests;
mod drawings;
mod effects;
mod environment;
mod feedback;
mod field;
mod flight;
mod frame;
mod gbuffer;
mod geometry;
mod glass;
mod inspect;
mod lights;
mod map_content;
mod meshes;
mod model_material;
mod moment;
mod occlusion;
mod outline;
mod overlays;
mod pacing;
mod particle_store;
mod particles;
mod pick;
mod pointer;
mod prepare;
mod present;
mod rehearsal;
mod renderer;
mod replay;
mod request;
mod sample;
mod scene;
#[cfg(test)]
mod seam_tests;
mod set;
mod shadow_maps;
mod shadows;
mod showing;
mod showings;
mod splat;
mod steps;
#[cfg(test)]
mod tests;
mod transition;
mod transparent;
mod uniforms;
mod values;
mod video;
mod view;

pub use copies::Copies;
pub use drawings::{Content, Drawings, Mean};
pub use pacing::Batches;
pub use pick::Pick;
pub use pointer::{Finger, Visitor};
pub use present::{Delivery, deliver, present, present_within, shrink};
pub use rehearsal::Rehearsal;
pub use renderer::Renderer;
pub use request::{Channel, Effort, Request};
