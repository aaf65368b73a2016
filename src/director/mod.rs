//! Decides what is on screen: a `Playhead` moves along a `Timeline` and gives a plain `FramePlan`.

mod graph;
mod idle;
mod near;
mod place;
mod plan;
mod playhead;
#[cfg(test)]
mod property_tests;
mod reload;
mod script;
#[cfg(test)]
mod tests;
mod timeline;

pub use graph::unreached;
pub use place::{Nearby, Place};
pub use plan::{Crossing, FramePlan, LapTime, Shot};
pub use playhead::{Move, Playhead};
pub use reload::Reload;
pub use script::{Cue, Link, Script, Timing, Trigger, Via};
pub use timeline::Timeline;
