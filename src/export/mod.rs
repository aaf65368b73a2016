//! Gets a show out: stills, sequences, video, sound and contact sheets.

mod exporter;
mod film;
mod finish;
mod mix;
mod picture;
mod rate;
mod sequence;
mod sheet;
mod shutter;
mod video;

pub use exporter::Exporter;
pub use film::{Frames, Sink, film};
pub use finish::Finish;
pub use mix::Mix;
pub use picture::save_picture;
pub use rate::Rate;
pub use sequence::Sequence;
pub use sheet::{sheet, sheet_of_frames};
pub use video::Video;
