//! Gets a show out: stills, PNG sequences, video, sound and contact sheets.

mod exporter;
mod film;
mod mix;
mod sequence;
mod sheet;
mod video;

pub use exporter::Exporter;
pub use film::{Frames, Sink, film};
pub use mix::Mix;
pub use sequence::{Sequence, save_png};
pub use sheet::sheet;
pub use video::Video;
