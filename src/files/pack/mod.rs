//! Packs: zip files that hold all that a show reads.
//!
//! A pack is read in place, as if it were a folder: `lobby.segue/scenes/show.toml` is a path.

mod archive;
mod store;
#[cfg(test)]
mod tests;
mod writer;

pub use archive::{MANIFEST, name_within};
pub use store::{EXTENSION, WithPacks, is_pack};
pub use writer::PackWriter;
