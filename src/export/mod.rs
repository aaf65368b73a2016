//! Gets a show out: stills, PNG sequences, video and contact sheets.

mod exporter;
mod film;
mod sequence;
mod sheet;
mod video;

pub use exporter::Exporter;
pub use film::{Frames, Sink, film};
pub use sequence::{Sequence, save_png};
pub use sheet::sheet;
pub use video::Video;
