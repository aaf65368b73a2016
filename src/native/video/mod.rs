//! Plays videos: ffprobe says what a file holds, and ffmpeg decodes it ahead of the clock.

mod ahead;
mod decoder;
mod film;
mod process;
mod track;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Result};
use crate::files::Stream;
use crate::files::footage::{Clip, Decoder, Footage, Projector, Reel};
use ahead::Ahead;
use decoder::FilmDecoder;
use film::Film;

pub struct Ffmpeg;

impl Projector for Ffmpeg {
    fn open(&self, path: &Path, file: Stream, is_packed: bool) -> Result<Box<dyn Footage>> {
        let copy = is_packed.then(|| Unpacked::new(file)).transpose();
        let copy = copy.map_err(|cause| {
            Diagnostic::about(path, format!("cannot copy it to a temporary file: {cause}"))
        })?;
        let film = Arc::new(Film::probe(
            path,
            copy.as_ref().map_or(path, |it| &it.path),
        )?);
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

/// What ffmpeg reads in place of a file in a pack.
struct Unpacked {
    path: PathBuf,
    /// Dropping it removes it.
    _file: Box<dyn Send + Sync>,
}

impl Unpacked {
    /// It has no name, so that it is gone however the program ends.
    #[cfg(target_os = "linux")]
    fn new(mut packed: Stream) -> io::Result<Self> {
        use std::os::fd::AsRawFd;
        let mut file = tempfile::tempfile()?;
        io::copy(&mut packed, &mut file)?;
        Ok(Self {
            path: format!("/proc/{}/fd/{}", std::process::id(), file.as_raw_fd()).into(),
            _file: Box::new(file),
        })
    }

    #[cfg(not(target_os = "linux"))]
    fn new(mut packed: Stream) -> io::Result<Self> {
        let mut file = tempfile::NamedTempFile::with_prefix("segue-video-")?;
        io::copy(&mut packed, &mut file)?;
        Ok(Self {
            path: file.path().to_owned(),
            _file: Box::new(file.into_temp_path()),
        })
    }
}

struct VideoFile {
    film: Arc<Film>,
    clip: Arc<Clip>,
    _copy: Option<Unpacked>,
}

impl Footage for VideoFile {
    fn warning(&self) -> Option<String> {
        let said = self.film.complaint.as_ref()?;
        Some(format!(
            "the video may be damaged or unfinished: ffmpeg says \"{said}\""
        ))
    }

    fn reel(&self, loops: bool) -> Result<Box<dyn Reel>> {
        let decoder = FilmDecoder::new(&self.film, &self.clip, loops);
        Ffmpeg.reel(&self.clip, Box::new(decoder), loops)
    }
}
