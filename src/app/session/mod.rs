//! One open window. `control.rs` has what keys and gestures do, `frame.rs` the drawing, and
//! `news.rs` the reloading.

mod control;
mod frame;
mod news;
mod picture;
mod recovery;
mod state;

pub use state::Session;
