//! Keeps a show playing: the last good one, its clock, and whoever is touching it.

mod pace;
mod playback;
mod touch;

pub use pace::{Scaler, effort};
pub use playback::Player;
