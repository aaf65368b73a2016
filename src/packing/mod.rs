//! Gets a show to other people: as a pack, as a folder to start, or as a site.

mod app;
mod contents;
mod layout;
mod site;

pub use app::{own_pack, write_app};
pub use contents::Contents;
pub use site::{Front, Part, Site};
