//! Solid letters and shapes, from their outlines.

mod extrude;
mod figure;

pub use extrude::{Relief, extrude};
pub use figure::{Figure, linear};
