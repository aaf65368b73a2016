//! One open window. `control.rs` has what keys and gestures do, `frame.rs` the drawing,
//! `interface.rs` what lies over it, `live.rs` sound and controllers, and `news.rs` the reloading.

mod control;
mod frame;
mod interface;
mod live;
mod news;
mod picture;
mod recovery;
mod state;

pub use state::Session;
