//! Models: parts hung on a tree of nodes, with materials, skins and clips, and reading them from
//! glTF.

mod accessor;
mod clip;
mod document;
mod draco;
mod load;
mod material;
mod packed;
mod pose;
mod primitive;
mod read_material;
mod schema;
mod structure;
#[cfg(test)]
mod tests;

pub use load::load;
pub use material::{AlphaMode, Material, Sampling, Wrap};
pub use pose::Pose;
pub use structure::{Model, Part};
