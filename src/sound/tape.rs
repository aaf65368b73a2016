//! Plays a recording from any frame, once or in a loop, with no click at its ends.

use std::sync::Arc;

use super::analysis::Excerpt;
use super::decoder::Decoder;
use super::frame::{Frame, SILENCE};
use super::recording::Recording;
use crate::diagnostic::Result;

/// Seconds over which an end that would click is faded.
const FADE: f64 = 0.003;

pub struct Tape {
    pub recording: Arc<Recording>,
    pub loops: bool,
    decoder: Result<Decoder>,
}

impl Tape {
    pub fn new(recording: &Arc<Recording>, loops: bool) -> Self {
        Self {
            recording: recording.clone(),
            loops,
            decoder: recording.decoder(),
        }
    }

    pub fn plays(&self, recording: &Arc<Recording>, loops: bool) -> bool {
        Arc::ptr_eq(&self.recording, recording) && self.loops == loops
    }

    /// Fails if some of what has been read was silence in place of damage.
    pub fn check(&self) -> Result<()> {
        let decoder = self.decoder.as_ref().map_err(Clone::clone)?;
        self.recording.check(decoder)
    }

    /// At the recording's own rate. Before frame 0 there is silence.
    pub fn read(&mut self, mut from: i64, mut frames: &mut [Frame]) {
        frames.fill(SILENCE);
        let length = self.recording.frames;
        while !frames.is_empty() && (self.loops || from < length) {
            let left_in_round = if from < 0 {
                -from
            } else {
                length - from % length
            };
            let count = frames.len().min(left_in_round as usize);
            let (now, later) = frames.split_at_mut(count);
            if from >= 0 {
                self.read_within_round(from, now);
            }
            from += count as i64;
            frames = later;
        }
    }

    fn read_within_round(&mut self, from: i64, frames: &mut [Frame]) {
        let Recording {
            frames: length,
            jumps,
            rate,
            ..
        } = *self.recording;
        if let Ok(decoder) = &mut self.decoder {
            decoder.read(from % length, frames);
        }
        let fades_in = if from < length {
            jumps.at_start
        } else {
            jumps.at_seam
        };
        let fades_out = if self.loops {
            jumps.at_seam
        } else {
            jumps.at_end
        };
        let fade_frames = (FADE * f64::from(rate)) as f32;
        for (number, frame) in (from % length..).zip(frames) {
            let mut gain = 1.0;
            if fades_in {
                gain *= fade(number as f32 / fade_frames);
            }
            if fades_out {
                gain *= fade((length - 1 - number) as f32 / fade_frames);
            }
            *frame = frame.map(|sample| sample * gain);
        }
    }

    /// What is heard round a time, in seconds.
    pub fn excerpt(&mut self, time: f64) -> Excerpt {
        let rate = self.recording.rate;
        let mut frames = vec![SILENCE; Excerpt::length_at(rate)];
        let middle = (time * f64::from(rate)).round() as i64;
        self.read(middle - frames.len() as i64 / 2, &mut frames);
        Excerpt { frames, rate }
    }
}

/// From 0 to 1, level at both ends.
pub fn fade(share: f32) -> f32 {
    let share = share.min(1.0);
    share * share * (3.0 - 2.0 * share)
}
