//! Keeps a show playing: the last good one, its clock, and whoever is touching it.

#[cfg(test)]
mod control_tests;
mod controls;
mod listening;
mod message;
mod pace;
mod picks;
mod playback;
mod remote;
#[cfg(test)]
pub mod rig;
#[cfg(test)]
mod signal_tests;
#[cfg(test)]
mod sound_tests;
mod soundtrack;
#[cfg(test)]
mod tests;
mod touch;

pub use message::{Message, Queue, Sender};
pub use pace::{Scaler, effort};
pub use picks::{Click, Picks};
pub use playback::Player;
pub use remote::obey;
pub use soundtrack::{Score, Soundtrack};
