//! A sound file that has been checked and measured.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::analysis::Band;
use super::container::{Container, Fault};
use super::decoder::Decoder;
use super::frame::{Frame, SILENCE};
use super::spectrogram::{Levels, Spectrogram};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::{Extras, Files, Stream};
use crate::limits;

const FORMATS: &str = "the formats that work are WAV, FLAC, Ogg Vorbis, MP3, AAC in M4A, and AIFF";

/// Frames at either end that show how smooth a sound is there.
const EDGE: usize = 256;

/// Where a sound jumps further from one frame to the next than it does nearby, which would click.
#[derive(Clone, Copy, Debug, Default)]
pub struct Jumps {
    pub at_start: bool,
    pub at_end: bool,
    /// From its end to its start, as it loops.
    pub at_seam: bool,
}

pub struct Recording {
    pub path: PathBuf,
    file: Stream,
    pub rate: u32,
    /// At least one.
    pub frames: i64,
    pub(super) jumps: Jumps,
    /// Made when a band first needs it.
    spectrogram: OnceLock<Result<Spectrogram>>,
}

impl fmt::Debug for Recording {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.fmt(formatter)
    }
}

fn unplayable(path: &Path, cause: impl fmt::Display) -> Diagnostic {
    Diagnostic::about(path, format_args!("cannot play the sound: {cause}")).hint(FORMATS)
}

impl Recording {
    pub fn load(files: &mut Files, path: &Path) -> Result<Arc<Self>> {
        if let Err(cause) = files.use_extras(Extras::Media) {
            return Err(Diagnostic::about(path, cause));
        }
        files.memo(path, |files| {
            let file = files.stream(path).map_err(|error| match &error.hint {
                Some(hint) => error.clone().hint(format!("{hint}\n{FORMATS}")),
                None => error.hint(FORMATS),
            })?;
            Self::open(path, file).map_err(|fault| unplayable(path, fault))
        })
    }

    pub(super) fn open(path: &Path, file: Stream) -> Result<Self, Fault> {
        let mut decoder = Decoder::open(&file)?;
        let mut container = Container::open(&file)?;
        let frames = count_frames(&mut container)?;
        let jumps = find_jumps(&mut decoder, frames);
        if let Some(damage) = describe_damage(&decoder, container.rate) {
            return Err(damage.into());
        }
        Ok(Self {
            path: path.to_owned(),
            file,
            rate: container.rate,
            frames,
            jumps,
            spectrogram: OnceLock::new(),
        })
    }

    pub fn seconds(&self) -> f64 {
        self.frames as f64 / f64::from(self.rate)
    }

    pub(super) fn decoder(&self) -> Result<Decoder> {
        Decoder::open(&self.file).map_err(|fault| unplayable(&self.path, fault))
    }

    /// Fails if a decoder has met something in this file that it could not decode.
    pub(super) fn check(&self, decoder: &Decoder) -> Result<()> {
        match describe_damage(decoder, self.rate) {
            Some(damage) => Err(unplayable(&self.path, damage)),
            None => Ok(()),
        }
    }

    /// A band's level at every moment. The first call decodes the whole file.
    pub fn levels(&self, band: Band) -> Result<Levels> {
        let spectrogram = self.spectrogram.get_or_init(|| {
            let check = |decoder: &Decoder| self.check(decoder);
            Spectrogram::of(self.rate, self.frames, || self.decoder(), check)
        });
        Ok(spectrogram.as_ref().map_err(Clone::clone)?.levels(band))
    }
}

fn describe_damage(decoder: &Decoder, rate: u32) -> Option<String> {
    let (frame, cause) = decoder.damage.as_ref()?;
    let seconds = *frame as f64 / f64::from(rate);
    Some(format!("it is damaged at {seconds:.1} s: {cause}"))
}

/// Reads every packet, and decodes none.
fn count_frames(container: &mut Container) -> Result<i64, Fault> {
    let rate = f64::from(container.rate);
    let seconds = |frames: i64| frames as f64 / rate;
    let mut frames = 0;
    while let Some(packet) = container.next_packet()? {
        let missing = container.start_of(&packet) - frames;
        let end = container.end_of(&packet);
        // An MP3's packets have no times of their own.
        if seconds(missing) > 0.05 && end > frames && !container.is_mp3() {
            let at = seconds(frames);
            return Err(format!("it is damaged at {at:.1} s: a stretch is missing").into());
        }
        frames = frames.max(end);
        if seconds(frames) > limits::SOUND_SECONDS {
            let hours = limits::SOUND_SECONDS / 3600.0;
            return Err(format!("it is longer than the limit of {hours} hours").into());
        }
    }
    let promised = container.promised_frames().map_or(0.0, seconds);
    let found = seconds(frames);
    if promised > found + 0.25 {
        return Err(format!("it is cut short, after {found:.1} of {promised:.1} s").into());
    }
    if frames == 0 {
        return Err("it is empty".into());
    }
    Ok(frames)
}

fn find_jumps(decoder: &mut Decoder, frames: i64) -> Jumps {
    let count = frames.min(EDGE as i64);
    let mut head = vec![SILENCE; count as usize];
    let mut tail = head.clone();
    decoder.read(0, &mut head);
    decoder.read(frames - count, &mut tail);
    let first = head[0];
    let last = tail[tail.len() - 1];
    let (near_start, near_end) = (largest_step(&head), largest_step(&tail));
    let is_a_jump = |from: Frame, to: Frame, usual: f32| step(from, to) > (1.5 * usual).max(1e-3);
    Jumps {
        at_start: is_a_jump(SILENCE, first, near_start),
        at_end: is_a_jump(last, SILENCE, near_end),
        at_seam: is_a_jump(last, first, near_start.max(near_end)),
    }
}

fn step(from: Frame, to: Frame) -> f32 {
    (to[0] - from[0]).abs().max((to[1] - from[1]).abs())
}

fn largest_step(frames: &[Frame]) -> f32 {
    let steps = frames.windows(2).map(|pair| step(pair[0], pair[1]));
    steps.fold(0.0, f32::max)
}
