//! Controls that several parts of the inspector use.

pub mod catalogue;
pub mod color;
mod control;
pub mod controls;
pub mod curves;
pub mod ease;
pub mod icons;
mod palette;
mod popup;
pub mod typing;

pub use control::{Control, Input};
pub use popup::popup;
