//! How loud a recording is from moment to moment, for drawing.

use std::ops::Range;

use super::frame::SILENCE;
use super::recording::Recording;
use crate::diagnostic::Result;

const SLICES_PER_SECOND: u32 = 400;

pub struct Waveform {
    /// The largest sample in each slice. Each further level has half as many.
    levels: Vec<Vec<f32>>,
    slice_seconds: f64,
}

impl Waveform {
    /// Decodes the whole file.
    pub fn of(recording: &Recording) -> Result<Self> {
        let length = recording.rate.div_ceil(SLICES_PER_SECOND) as usize;
        let mut decoder = recording.decoder()?;
        let mut frames = vec![SILENCE; length];
        let mut peaks = Vec::new();
        for start in (0..recording.frames).step_by(length) {
            decoder.read(start, &mut frames);
            peaks.push(largest(frames.as_flattened()));
        }
        let halved =
            |finer: &Vec<f32>| (finer.len() > 1).then(|| finer.chunks(2).map(largest).collect());
        Ok(Self {
            levels: std::iter::successors(Some(peaks), halved).collect(),
            slice_seconds: length as f64 / f64::from(recording.rate),
        })
    }

    /// The largest sample in about this stretch of seconds. It takes no longer for a long one.
    pub fn peak(&self, stretch: Range<f64>) -> f32 {
        let slices = (stretch.end - stretch.start) / self.slice_seconds;
        let level = (slices.log2() as usize).min(self.levels.len() - 1);
        let peaks = &self.levels[level];
        let width = self.slice_seconds * (level as f64).exp2();
        let end = ((stretch.end / width).ceil() as usize).min(peaks.len());
        let start = ((stretch.start / width) as usize).min(end);
        largest(&peaks[start..end])
    }
}

fn largest(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |most, it| it.abs().max(most))
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::player::rig;

    #[test]
    fn a_burst_shows_where_it_is_at_any_zoom() {
        let recording = Recording::load(&mut rig::stock(), Path::new("beat.wav")).unwrap();
        let waveform = Waveform::of(&recording).unwrap();
        for loud in [1.2..1.21, 0.9..1.1, -5.0..500.0] {
            assert!((waveform.peak(loud) - 0.5).abs() < 0.01);
        }
        for silent in [-2.0..-1.0, 0.0..0.5, 0.98..0.99, 1.6..1.7, 3.0..4.0] {
            assert_eq!(waveform.peak(silent), 0.0);
        }
    }
}
