//! The room that the panels leave: the picture, and what is edited in it.

mod flying;
mod gizmo;
mod handles;
mod matrices;
mod preview;
mod projection;
mod room;
mod turning;

pub use room::Picture;
