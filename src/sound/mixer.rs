//! The one mixer, behind the window, WAV files and video.
//!
//! It is told only what should be sounding at the end of each block. A voice that goes on from
//! where one has got to is that same one. Any other fades in over the block, and any that is no
//! longer asked for fades out. So a jump, a pause and a reload need no code of their own.

use std::sync::Arc;

use super::frame::{Frame, RATE, SILENCE};
use super::recording::Recording;
use super::resampler::Resampler;
use super::tape::{Tape, fade};
use crate::diagnostic::Errors;

/// Frames that are mixed at once.
pub const BLOCK: usize = 480;
pub const BLOCK_SECONDS: f64 = BLOCK as f64 / RATE as f64;

/// Seconds by which a voice may be off its place and still go on.
const SLACK: f64 = 0.002;

/// Tapes that are kept open after they have fallen silent, as opening one may read all of its file.
const MOST_RESTING: usize = 8;

/// A recording that is sounding.
#[derive(Clone, Debug)]
pub struct Voice {
    pub recording: Arc<Recording>,
    pub loops: bool,
    /// Seconds since it began.
    pub position: f64,
    pub gain: f32,
}

impl Voice {
    /// Whether it would sound the same at that position.
    pub fn is_at(&self, position: f64) -> bool {
        let mut apart = (self.position - position).abs();
        if self.loops && position.min(self.position) > -SLACK {
            let length = self.recording.seconds();
            apart = (apart % length).min(length - apart % length);
        }
        apart <= SLACK
    }

    /// Whether any of it lies in the block that ends here.
    fn sounds(&self) -> bool {
        let has_ended = self.position > self.recording.seconds() + 2.0 * BLOCK_SECONDS;
        self.gain != 0.0 && self.position > -SLACK && (self.loops || !has_ended)
    }
}

/// A voice as the last block left it.
struct Playing {
    tape: Tape,
    resampler: Resampler,
    /// The next frame to take from the tape.
    tape_at: i64,
    /// The next frame to give, at the mix's rate.
    at: i64,
    gain: f32,
}

impl Playing {
    fn begin(voice: &Voice, tape: Tape) -> Self {
        let at = (voice.position * f64::from(RATE)).round() as i64 - BLOCK as i64;
        let resampler = Resampler::new(voice.recording.rate, RATE);
        let (tape_at, surplus) = resampler.lead_in(at);
        let mut playing = Self {
            tape,
            resampler,
            tape_at,
            at,
            // A sound that is heard from its first frame keeps its attack.
            gain: if at <= 0 { voice.gain } else { 0.0 },
        };
        playing.fill(&mut vec![SILENCE; surplus]);
        playing
    }

    fn leads_to(&self, voice: &Voice) -> bool {
        let position = (self.at + BLOCK as i64) as f64 / f64::from(RATE);
        self.tape.plays(&voice.recording, voice.loops) && voice.is_at(position)
    }

    fn fill(&mut self, frames: &mut [Frame]) {
        self.resampler.fill(frames, |input| {
            self.tape.read(self.tape_at, input);
            self.tape_at += input.len() as i64;
        });
    }

    /// Adds its next block, over which its gain moves to this one.
    fn add_to(&mut self, mix: &mut [Frame; BLOCK], gain: f32) {
        let mut frames = [SILENCE; BLOCK];
        self.fill(&mut frames);
        let starts_or_stops = self.gain == 0.0 || gain == 0.0;
        for (number, (sum, frame)) in mix.iter_mut().zip(frames).enumerate() {
            let share = (number + 1) as f32 / BLOCK as f32;
            let share = if starts_or_stops { fade(share) } else { share };
            let gain = self.gain + (gain - self.gain) * share;
            sum[0] += frame[0] * gain;
            sum[1] += frame[1] * gain;
        }
        self.at += BLOCK as i64;
        self.gain = gain;
    }
}

#[derive(Default)]
pub struct Mixer {
    playing: Vec<Playing>,
    /// The latest is last.
    resting: Vec<Tape>,
    /// Of the files in which damage has been met, once each.
    pub faults: Errors,
    damaged: Vec<std::path::PathBuf>,
}

impl Mixer {
    /// The block at whose end these voices sound.
    pub fn mix(&mut self, voices: &[Voice]) -> [Frame; BLOCK] {
        let mut mix = [SILENCE; BLOCK];
        let mut before = std::mem::take(&mut self.playing);
        for voice in voices.iter().filter(|voice| voice.sounds()) {
            let mut playing = match before.iter().position(|playing| playing.leads_to(voice)) {
                Some(index) => before.remove(index),
                None => Playing::begin(voice, self.tape_for(voice)),
            };
            playing.add_to(&mut mix, voice.gain);
            self.note_damage(&playing.tape);
            self.playing.push(playing);
        }
        for mut ending in before {
            ending.add_to(&mut mix, 0.0);
            self.resting.push(ending.tape);
        }
        let surplus = self.resting.len().saturating_sub(MOST_RESTING);
        self.resting.drain(..surplus);
        mix
    }

    fn tape_for(&mut self, voice: &Voice) -> Tape {
        let plays_it = |tape: &Tape| tape.plays(&voice.recording, voice.loops);
        match self.resting.iter().rposition(plays_it) {
            Some(index) => self.resting.remove(index),
            None => Tape::new(&voice.recording, voice.loops),
        }
    }

    fn note_damage(&mut self, tape: &Tape) {
        let path = &tape.recording.path;
        if !self.damaged.contains(path)
            && let Err(fault) = tape.check()
        {
            self.damaged.push(path.clone());
            self.faults.push(fault);
        }
    }
}
