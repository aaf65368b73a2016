//! Geometry and pictures in memory: glTF models, built-in shapes, images and text.

mod coarse;
mod mesh;
pub mod model;
mod picture;
pub mod shapes;
pub mod surface;
pub mod text;

pub use coarse::Coarse;
pub use mesh::{Bounds, Detail, Mesh, Morph, Topology, Vertex, Weights};
pub use model::Model;
pub use picture::{Picture, Texels};
