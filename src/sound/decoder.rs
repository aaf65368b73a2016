//! Gives any stretch of a sound file as stereo frames, at the file's own rate.

use std::panic::{AssertUnwindSafe, catch_unwind};

use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::packet::Packet;

use super::container::{Container, Fault};
use super::downmix;
use super::frame::{Frame, SILENCE};
use crate::files::Stream;

/// A packet leans on those before it, so decoding starts this many frames early. MP3 at its lowest
/// bit rate leans furthest.
const LEAD_IN: i64 = 16_384;
/// Frames that are kept behind the reading, for those who read overlapping stretches.
const KEPT: i64 = 32_768;
/// Further ahead than this, seeking is quicker than decoding on.
const FAR: i64 = 4 * LEAD_IN;

pub struct Decoder {
    container: Container,
    codec: Box<dyn AudioDecoder>,
    /// What has been decoded last, and the number of its first frame.
    held: Vec<Frame>,
    held_from: i64,
    /// Frames before this one are not to be trusted, as their lead-in is missing.
    sound_from: i64,
    has_ended: bool,
    channels: Vec<Vec<f32>>,
    /// The first frame that could not be decoded, and why. Silence takes the place of such frames.
    pub damage: Option<(i64, String)>,
}

impl Decoder {
    pub fn open(file: &Stream) -> Result<Self, Fault> {
        let container = Container::open(file)?;
        Ok(Self {
            codec: container.codec()?,
            container,
            held: Vec::new(),
            held_from: 0,
            sound_from: 0,
            has_ended: false,
            channels: Vec::new(),
            damage: None,
        })
    }

    fn held_to(&self) -> i64 {
        self.held_from + self.held.len() as i64
    }

    /// `from` is not below 0.
    pub fn read(&mut self, from: i64, frames: &mut [Frame]) {
        let to = from + frames.len() as i64;
        // A codec that meets nonsense may panic.
        let outcome = catch_unwind(AssertUnwindSafe(|| self.decode(from, to)));
        if let Err(fault) = outcome.unwrap_or_else(|_| Err("its decoder has failed".into())) {
            self.note_damage(from, &fault);
            self.has_ended = true;
        }
        frames.fill(SILENCE);
        let first = from.max(self.held_from);
        let count = to.min(self.held_to()) - first;
        if count > 0 {
            let held = &self.held[(first - self.held_from) as usize..][..count as usize];
            frames[(first - from) as usize..][..held.len()].copy_from_slice(held);
        }
        if from - self.held_from > 2 * KEPT {
            self.forget_before(from - KEPT);
        }
    }

    fn note_damage(&mut self, frame: i64, fault: &Fault) {
        self.damage.get_or_insert((frame, fault.to_string()));
    }

    fn forget_before(&mut self, frame: i64) {
        let count = (frame.min(self.held_to()) - self.held_from).max(0);
        self.held.drain(..count as usize);
        self.held_from += count;
        self.sound_from = self.sound_from.max(self.held_from);
    }

    fn decode(&mut self, from: i64, to: i64) -> Result<(), Fault> {
        if from < self.sound_from || from > self.held_to() + FAR {
            self.held.clear();
            self.held_from = from;
            self.sound_from = from;
            self.has_ended = false;
            self.container.seek(from - LEAD_IN)?;
            self.codec = self.container.codec()?;
        }
        while !self.has_ended && self.held_to() < to {
            match self.container.next_packet()? {
                Some(packet) if self.container.end_of(&packet) < from - FAR - LEAD_IN => {}
                Some(packet) => self.hold(&packet)?,
                None => self.has_ended = true,
            }
        }
        Ok(())
    }

    /// Decodes a packet, and puts its frames after those that are held.
    fn hold(&mut self, packet: &Packet) -> Result<(), Fault> {
        let start = self.container.start_of(packet);
        let decoded = match self.codec.decode(packet) {
            Ok(decoded) => decoded,
            Err(error) => {
                if start >= self.sound_from {
                    self.note_damage(start, &error.into());
                }
                return Ok(());
            }
        };
        if decoded.spec().rate() != self.container.rate {
            return Err("its sample rate is not the one that its header gives".into());
        }
        let weights = downmix::weights(decoded.spec().channels());
        let count = decoded.frames();
        decoded.copy_to_vecs_planar(&mut self.channels);

        // Some containers give times more coarsely than in frames.
        let gap = start - self.held_to();
        if self.held.is_empty() || gap.abs() > FAR {
            self.held.clear();
            self.held_from = start;
        } else if gap > count as i64 / 2 {
            self.held.resize(self.held.len() + gap as usize, SILENCE);
        }
        let first = self.held.len();
        self.held.resize(first + count, SILENCE);
        for (channel, weights) in self.channels.iter().zip(weights) {
            downmix::add(&mut self.held[first..], channel, weights);
        }
        Ok(())
    }
}
