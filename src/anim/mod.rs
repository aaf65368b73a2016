//! Values that change over time: their sources, keys, eases, colours and seeded randomness.

pub mod color;
mod ease;
pub mod random;
#[cfg(test)]
mod tests;
mod time;
mod track;
mod value;

pub use ease::Ease;
pub use time::{STEP, STEPS_PER_SECOND, TIME_SLACK};
pub use track::{Key, Track};
pub use value::{Clock, Sources, Value, ValueId};
