//! Writes a stretch of a show's sound as a WAV file: 48 kHz, stereo, 24 bits.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use glam::UVec2;

use crate::anim::Sources;
use crate::diagnostic::{Diagnostic, Result};
use crate::director::Playhead;
use crate::limits;
use crate::native::save::Pending;
use crate::native::terminal;
use crate::show::{self, Conditions, Live, Show};
use crate::sound::{BLOCK, Frame, Mixer, RATE};

const SPEC: hound::WavSpec = hound::WavSpec {
    channels: 2,
    sample_rate: RATE,
    bits_per_sample: 24,
    sample_format: hound::SampleFormat::Int,
};
const FULL_SCALE: f32 = (1 << 23) as f32;

pub struct Mix<'a> {
    show: &'a Show,
    /// In seconds.
    times: Range<f64>,
    /// The picture's width over its height.
    aspect: f32,
    pub is_muted: bool,
}

impl<'a> Mix<'a> {
    /// For an output of this size, which a `gain` may follow.
    pub fn new(show: &'a Show, size: UVec2, times: Range<f64>) -> Self {
        let picture = show.picture_size(size).as_vec2();
        Self {
            show,
            times,
            aspect: picture.x / picture.y,
            is_muted: false,
        }
    }

    /// The file has a temporary name beside `path`.
    pub fn write(&self, path: &Path, interrupted: &AtomicBool) -> Result<Pending> {
        if self.times.end - self.times.start > limits::SOUND_SECONDS {
            let hours = limits::SOUND_SECONDS / 3600.0;
            let error = Diagnostic::new(format!("the mix is past the limit of {hours} hours"));
            return Err(error.hint("export it in parts, with --from and --to"));
        }
        let failed =
            |error: hound::Error| Diagnostic::about(path, format!("cannot write: {error}"));
        let file = Pending::new(path)?;
        let mut writer = hound::WavWriter::create(file.path(), SPEC).map_err(failed)?;
        let mut loudest = (1.0, 0);
        self.each_frame(|number, frame| {
            if interrupted.load(Ordering::Relaxed) {
                return Err(Diagnostic::new("the export was interrupted"));
            }
            for sample in frame {
                if sample.abs() > loudest.0 {
                    loudest = (sample.abs(), number);
                }
                let whole = (sample * FULL_SCALE).round();
                let whole = whole.clamp(-FULL_SCALE, FULL_SCALE - 1.0) as i32;
                writer.write_sample(whole).map_err(failed)?;
            }
            Ok(())
        })?;
        writer.finalize().map_err(failed)?;
        file.flush()?;
        warn_of_clipping(loudest);
        Ok(file)
    }

    /// Blocks lie on one grid, and the one before the first is mixed too. So stretches that are
    /// exported apart join with no seam.
    fn each_frame(&self, mut take: impl FnMut(i64, Frame) -> Result<()>) -> Result<()> {
        let frame_at = |time: f64| (time * f64::from(RATE)).round() as i64;
        let frames = frame_at(self.times.start)..frame_at(self.times.end);
        let timeline = &self.show.timeline;
        let conditions = Conditions {
            show: self.show,
            sources: Sources::none(),
            live: Live::none(),
            memory: Arc::default(),
            aspect: self.aspect,
        };
        let mut mixer = Mixer::default();
        let first = (frames.start / BLOCK as i64 - 1) * BLOCK as i64;
        for start in (first..frames.end).step_by(BLOCK) {
            let end = (start + BLOCK as i64) as f64 / f64::from(RATE);
            let plan = Playhead::at(timeline, end).plan(timeline);
            let mut voices = show::voices(&conditions, &plan);
            if self.is_muted {
                voices.clear();
            }
            let block = mixer.mix(&voices);
            if let Some(damage) = mixer.faults.to_vec().pop() {
                return Err(damage);
            }
            for (number, frame) in (start..).zip(block) {
                if frames.contains(&number) {
                    take(number, frame)?;
                }
            }
        }
        Ok(())
    }
}

fn warn_of_clipping((level, frame): (f32, i64)) {
    let decibels = 20.0 * level.log10();
    if decibels >= 0.05 {
        let seconds = frame as f64 / f64::from(RATE);
        let message = format!("the mix is clipped, by up to {decibels:.1} dB at {seconds:.2} s");
        let warning = Diagnostic::new(message).warning();
        terminal::report(&warning.hint("lower the sounds' `gain`"));
    }
}
