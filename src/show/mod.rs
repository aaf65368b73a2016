//! Turns TOML into a checked `Show`, with every program linked and every pass planned. No GPU is
//! needed.
//!
//! The files here say what a show is. `read` makes scenes from TOML, `plan` passes them, and `load`
//! does both for a whole show.

mod cues;
mod entry;
pub mod form;
mod framing;
mod geometry;
mod knob;
mod load;
mod locate;
mod object;
mod particles;
mod plan;
mod read;
mod scene;
pub mod schema;
mod staging;
#[cfg(test)]
pub mod tests;
mod tune;
pub mod vocabulary;

pub use cues::{Overlays, Show, Tools};
pub use entry::{Argument, Entry, ShapePlace, Texture};
pub use framing::Area;
pub use geometry::Geometry;
pub use knob::Knob;
pub use load::{Options, load};
pub use locate::locate;
pub use object::Object;
pub use particles::{Schedule, System};
pub use read::route::Route;
pub use scene::{Field, Light, LightKind, Scene};
pub use staging::{Draw, EffectPass, GbufferNeed, Stack, Staging};
pub use tune::tune;
