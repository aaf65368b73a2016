//! The panel at the bottom: cues, sound and keys along the lap's clock.

mod axis;
mod clipboard;
mod key_bar;
mod key_drag;
mod keys;
mod links;
mod panel;
mod ruler;
mod sheet;
mod shots;
mod strip;
mod table;
mod timing;
mod transport;
mod waveforms;

pub use panel::TimelinePanel;
