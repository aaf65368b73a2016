//! Reads a film's frames from ffmpeg, which is started again only for a seek or a loop.

use std::io::Read;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::film::Film;
use super::process::{Process, unplayable};
use crate::diagnostic::Result;
use crate::files::footage::{Clip, Decoder, Depth, Frame};

/// No seek is worth fewer frames, whatever has been measured.
const LEAST_SKIPPED: usize = 12;
/// So many seconds before the end of a loop, its start begins to be decoded.
const LOOP_LEAD: f64 = 1.0;

struct Run {
    process: Process,
    /// The frame that it writes next.
    next: usize,
}

impl Run {
    fn start(film: &Film, index: usize) -> Result<Self> {
        Ok(Self {
            process: Process::start(&mut film.command_from(index), &film.name)?,
            next: index,
        })
    }

    /// `None` if the file has ended.
    fn read(&mut self, film: &Film) -> Result<Option<Arc<Frame>>> {
        self.next += 1;
        let mut texels = vec![0; 4 * film.size.element_product() as usize];
        if self.process.output.read_exact(&mut texels).is_err() {
            return self.process.finish().map(|()| None);
        }
        Ok(Some(Arc::new(Frame {
            size: film.size,
            depth: Depth::Bytes,
            texels,
            has_alpha: film.has_alpha,
        })))
    }
}

/// Decoding the first frame also shows that this ffmpeg can.
pub fn clip_of(film: &Film) -> Result<Clip> {
    let first = Run::start(film, 0)?.read(film)?;
    Ok(Clip {
        first: first.ok_or_else(|| unplayable(&film.name, "none of its frames can be decoded"))?,
        times: film.times.clone(),
        length: film.length,
        rounding: film.rounding,
    })
}

pub struct FilmDecoder {
    film: Arc<Film>,
    loops: bool,
    run: Option<Run>,
    /// The next lap's.
    successor: Option<Run>,
    /// It stays where a file has fewer frames than it says.
    latest: Arc<Frame>,
    /// What the last seek took, and what a frame has lately.
    seek_time: Duration,
    frame_time: Duration,
}

impl FilmDecoder {
    pub fn new(film: &Arc<Film>, clip: &Clip, loops: bool) -> Self {
        Self {
            film: film.clone(),
            loops,
            run: None,
            successor: None,
            latest: clip.first.clone(),
            seek_time: Duration::ZERO,
            frame_time: Duration::from_millis(10),
        }
    }
}

impl Decoder for FilmDecoder {
    fn frame(&mut self, index: usize) -> Result<Arc<Frame>> {
        let film = self.film.clone();
        let asked_at = Instant::now();
        let mut has_sought = false;
        let (run, successor) = (self.run.take(), self.successor.take());
        let leads_there = |run: &Run| run.next <= index && !self.gains_by_skipping(run.next, index);
        let (mut run, successor) = match (run.filter(leads_there), successor) {
            (Some(run), successor) => (run, successor),
            (None, Some(successor)) if leads_there(&successor) => (successor, None),
            _ => {
                has_sought = true;
                (Run::start(&film, index)?, None)
            }
        };
        let count = (index + 1 - run.next) as u32;
        while run.next <= index {
            if let Some(frame) = run.read(&film)? {
                self.latest = frame;
            }
        }
        if has_sought {
            self.seek_time = asked_at.elapsed();
        } else {
            self.frame_time = (7 * self.frame_time + asked_at.elapsed() / count) / 8;
        }
        self.run = Some(run).filter(|run| run.next < film.times.len());
        self.successor = successor;
        let lead = LOOP_LEAD.min(film.length / 2.0);
        if self.loops && self.successor.is_none() && film.times[index] + lead >= film.length {
            // The clip keeps the first frame.
            self.successor = Some(Run::start(&film, 1)?);
        }
        Ok(self.latest.clone())
    }

    fn gains_by_skipping(&self, next: usize, wanted: usize) -> bool {
        let skipped = self.film.key_before(wanted).saturating_sub(next);
        // Twice, or the frames that pass during one seek would call for the next.
        skipped > LEAST_SKIPPED && self.frame_time * skipped as u32 > 2 * self.seek_time
    }
}
