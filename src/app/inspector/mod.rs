//! The inspector: another way to edit the files, which stay the only truth.
//!
//! A control writes TOML into a draft of the file that holds its value. If only values differ, the
//! show takes them through its sources. Otherwise it reloads from the draft.

mod controls;
mod curves;
mod editor;
mod edits;
mod header;
mod inside;
mod knobs;
mod panels;
mod signals;
mod spelling;
mod strip;
mod timing;
mod transport;

pub use panels::Inspector;
