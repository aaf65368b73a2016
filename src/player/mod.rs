//! Keeps a show playing: the last good one, its clock, and whoever is touching it.

mod pace;
mod picks;
mod playback;
#[cfg(test)]
mod tests;
mod touch;

pub use pace::{Scaler, effort};
pub use picks::{Click, Picks};
pub use playback::Player;
