//! Values that change over time: keys, eases, colours and seeded randomness.

pub mod color;
mod ease;
pub mod random;
#[cfg(test)]
mod tests;
mod track;

pub use ease::Ease;
pub use track::{Key, Track};

/// Simulations take this many fixed steps a second.
pub const STEPS_PER_SECOND: f64 = 60.0;
