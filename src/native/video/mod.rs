//! Plays videos: ffprobe says what a file holds, and ffmpeg decodes it ahead of the clock.

mod ahead;
mod decoder;
mod film;
mod process;

use std::io;
use std::path::Path;
use std::sync::Arc;

use tempfile::TempPath;

use crate::diagnostic::{Diagnostic, Result};
use crate::files::Stream;
use crate::files::footage::{Clip, Decoder, Footage, Projector, Reel};
use ahead::Ahead;
use decoder::FilmDecoder;
use film::Film;

pub struct Ffmpeg;

impl Projector for Ffmpeg {
    fn open(&self, path: &Path, file: Stream, is_packed: bool) -> Result<Box<dyn Footage>> {
        let copy = is_packed.then(|| unpacked(file)).transpose();
        let copy = copy.map_err(|cause| {
            Diagnostic::about(path, format!("cannot copy it to a temporary file: {cause}"))
        })?;
        let film = Arc::new(Film::probe(path, copy.as_deref().unwrap_or(path))?);
        Ok(Box::new(VideoFile {
            clip: Arc::new(decoder::clip_of(&film)?),
            film,
            _copy: copy,
        }))
    }

    fn reel(
        &self,
        clip: &Arc<Clip>,
        decoder: Box<dyn Decoder>,
        loops: bool,
    ) -> Result<Box<dyn Reel>> {
        Ok(Box::new(Ahead::start(clip, decoder, loops)?))
    }
}

fn unpacked(mut file: Stream) -> io::Result<TempPath> {
    let mut copy = tempfile::NamedTempFile::with_prefix("segue-video-")?;
    io::copy(&mut file, &mut copy)?;
    Ok(copy.into_temp_path())
}

struct VideoFile {
    film: Arc<Film>,
    clip: Arc<Clip>,
    /// What ffmpeg reads in place of a file in a pack.
    _copy: Option<TempPath>,
}

impl Footage for VideoFile {
    fn reel(&self, loops: bool) -> Result<Box<dyn Reel>> {
        let decoder = FilmDecoder::new(&self.film, &self.clip, loops);
        Ffmpeg.reel(&self.clip, Box::new(decoder), loops)
    }
}
