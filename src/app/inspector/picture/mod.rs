//! The room that the panels leave: the picture, and what is edited in it.

mod flying;
mod gizmo;
mod handles;
mod preview;
mod projection;
mod room;

pub use room::Picture;
