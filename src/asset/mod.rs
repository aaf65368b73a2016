//! Geometry and pictures in memory: glTF models, shapes, images, SVG, text and video.

mod bounds;
mod canvas;
mod coarse;
mod mesh;
pub mod model;
mod picture;
pub mod shapes;
pub mod solid;
mod spines;
pub mod surface;
pub mod svg;
pub mod text;
pub mod video;

pub use bounds::Bounds;
pub use coarse::{Coarse, coarser};
#[cfg(test)]
pub use mesh::{Detail, Morph, Weights};
pub use mesh::{Letter, Mesh, Topology, Vertex};
pub use model::Model;
#[cfg(test)]
pub use picture::tests::noise;
pub use picture::{Artwork, Meaning, Picture, Texels};
pub use spines::spines;
