//! Models: parts hung on a tree of nodes, with materials, skins and clips, and reading them from
//! glTF.

mod accessor;
mod blend;
mod clip;
mod document;
mod draco;
mod equipment;
mod ignored;
mod load;
mod material;
mod packed;
mod pose;
mod primitive;
mod property;
mod read_material;
mod schema;
mod structure;
#[cfg(test)]
mod tests;

pub use blend::Play;
pub use equipment::{Lamp, LampKind, Lens};
pub use load::load;
pub use material::{AlphaMode, Filter, Map, MapKind, Material, Sampling, Wrap};
pub use pose::{NodeEdit, Pose};
pub use property::Property;
pub use structure::{Model, Part};
