//! What is written into the files, with no interface.

pub mod cues;
#[cfg(test)]
mod cues_tests;
mod editor;
mod edits;
pub mod spelling;
pub mod stacks;
mod written;

pub use editor::Editor;
pub use written::Written;
