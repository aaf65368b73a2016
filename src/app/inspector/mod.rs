//! The inspector: another way to edit the files, which stay the only truth.
//!
//! A control writes TOML into a draft of the file that holds its value. If only values and times
//! differ, the show takes them as it plays. Otherwise it reloads from the draft.

mod drafts;
mod editing;
mod grid;
mod panels;
mod picture;
mod shortcuts;
mod side;
mod timeline;
mod widgets;

pub use panels::Inspector;
