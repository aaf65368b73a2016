//! Values that change over time: their sources, keys, eases, colours and seeded randomness.

mod clock;
pub mod color;
mod ease;
mod formula;
mod past;
pub mod random;
#[cfg(test)]
mod tests;
mod time;
mod track;
mod value;

pub use clock::{Clock, SignalSource, Summing};
pub use ease::Ease;
pub use formula::{Extremes, Finish, Followed, Formula, Term};
pub use past::{Past, Smoothing, Subject};
pub use time::{STEP, STEPS_PER_SECOND, TIME_SLACK};
pub use track::{Key, Track};
pub use value::{Anchor, Sources, Value, ValueId};
