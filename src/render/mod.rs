//! Executes frame plans.
//!
//! A `Set` is a running scene: its clock and its simulations. A `View` is a look at one: a camera,
//! a size and shadows. `frame.rs` reads as the order of a frame, and most other files are one step
//! of it.

mod canvas;
mod copies;
mod effects;
mod environment;
mod field;
mod flight;
mod frame;
mod geometry;
mod inspect;
mod lights;
mod meshes;
mod moment;
mod overlays;
mod particles;
mod pick;
mod pointer;
mod prepare;
mod present;
mod rehearsal;
mod renderer;
mod request;
#[cfg(test)]
mod seam_tests;
mod set;
mod shadows;
mod showings;
mod splat;
mod steps;
#[cfg(test)]
mod tests;
mod transition;
mod uniforms;
mod values;
mod view;

pub use copies::Copies;
pub use moment::camera_position;
pub use pick::Pick;
pub use pointer::{Finger, Visitor};
pub use present::{present, shrink};
pub use rehearsal::Rehearsal;
pub use renderer::Renderer;
pub use request::{Channel, Effort, Request};
