//! Geometry and pictures in memory: glTF models, built-in shapes, images and text.

mod bounds;
mod coarse;
mod mesh;
pub mod model;
mod picture;
pub mod shapes;
pub mod surface;
pub mod text;

pub use bounds::Bounds;
pub use coarse::{Coarse, coarser};
#[cfg(test)]
pub use mesh::{Detail, Morph, Weights};
pub use mesh::{Mesh, Topology, Vertex};
pub use model::Model;
pub use picture::{Picture, Texels};
