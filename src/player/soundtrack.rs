//! The sound of a show that is playing.
//!
//! Sound is mixed before it is heard, and must not wait for frames. So whoever mixes is handed a
//! `Score`, a copy of the player's state, and plays that on to the time at which each block will be
//! heard.

use std::sync::Arc;

use crate::anim::Sources;
use crate::director::Playhead;
use crate::show::{self, Conditions, Live, Memory, Show};
use crate::sound::{BLOCK, BLOCK_SECONDS, Frame, Mixer, Recording, Voice};

/// Of links' and clicks' sounds that overlap, the latest so many are heard.
const MOST_STRUCK: usize = 16;

#[derive(Clone)]
pub struct Score {
    pub(super) show: Arc<Show>,
    pub(super) sources: Arc<Sources>,
    pub(super) live: Arc<Live>,
    pub(super) playhead: Playhead,
    pub(super) is_paused: bool,
    /// The picture's.
    pub(super) aspect: f32,
}

impl Score {
    fn voices(&self, memory: &Arc<Memory>, seconds_later: f64) -> Vec<Voice> {
        if seconds_later < 0.0 {
            return Vec::new();
        }
        let timeline = &self.show.timeline;
        let mut playhead = self.playhead.clone();
        playhead.advance(timeline, seconds_later);
        let conditions = Conditions {
            show: &self.show,
            sources: &self.sources,
            live: &self.live,
            memory: memory.clone(),
            aspect: self.aspect,
        };
        show::voices(&conditions, &playhead.plan(timeline))
    }
}

#[derive(Default)]
pub struct Soundtrack {
    pub mixer: Mixer,
    memory: Arc<Memory>,
    struck: Vec<Voice>,
}

impl Soundtrack {
    /// Plays a link's or a click's sound, from the next block on.
    pub fn strike(&mut self, recording: Arc<Recording>) {
        if self.struck.len() == MOST_STRUCK {
            self.struck.remove(0);
        }
        self.struck.push(Voice {
            recording,
            loops: false,
            position: 0.0,
            gain: 1.0,
        });
    }

    /// The block that ends some seconds after the score's moment. With no score, all fades out.
    pub fn block(&mut self, score: Option<&Score>, seconds_later: f64) -> [Frame; BLOCK] {
        let Some(score) = score else {
            self.struck.clear();
            return self.mixer.mix(&[]);
        };
        if score.is_paused {
            return self.mixer.mix(&[]);
        }
        self.struck
            .retain(|voice| voice.position <= voice.recording.seconds());
        for voice in &mut self.struck {
            voice.position += BLOCK_SECONDS;
        }
        let mut voices = score.voices(&self.memory, seconds_later);
        voices.extend_from_slice(&self.struck);
        self.mixer.mix(&voices)
    }
}
