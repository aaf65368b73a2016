//! Decides what is on screen: a `Playhead` moves along a `Timeline` and gives a plain `FramePlan`.

mod plan;
mod playhead;
#[cfg(test)]
mod tests;
mod timeline;

pub use plan::{Crossing, FramePlan, LapTime, Shot};
pub use playhead::{Move, Playhead};
pub use timeline::{Timeline, Timing};
