//! A `[[sound]]`: a recording, and where it lies on a clock.

use std::sync::Arc;

use crate::anim::Value;
use crate::sound::Recording;

/// The name of the sound that `--listen` opens, unless a file has a sound of that name.
pub const INPUT: &str = "input";

/// Whose clock something is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Home {
    Show,
    Scene,
}

/// One moment, on each of the clocks.
#[derive(Clone, Copy, Debug)]
pub struct Times {
    pub scene: f64,
    pub lap: f64,
    /// The lap's clock is standing still.
    pub is_waiting: bool,
    /// Seconds that the show has been playing.
    pub run: f64,
}

impl Times {
    pub fn of(self, home: Home) -> f64 {
        match home {
            Home::Show => self.lap,
            Home::Scene => self.scene,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Sound {
    pub name: String,
    pub home: Home,
    pub recording: Arc<Recording>,
    pub start: f64,
    pub gain: Value,
    pub loops: bool,
    /// It plays on through jumps and waits.
    pub is_free: bool,
}

impl Sound {
    /// Seconds since it began; `None` while its clock waits.
    pub fn position(&self, times: Times) -> Option<f64> {
        match self.home {
            _ if self.is_free => Some(times.run - self.start),
            Home::Show if times.is_waiting => None,
            home => Some(times.of(home) - self.start),
        }
    }

    /// The same, within its file.
    pub fn position_in_file(&self, times: Times) -> Option<f64> {
        match self.position(times)? {
            position @ 0.0.. if self.loops => Some(position % self.recording.seconds()),
            position => Some(position),
        }
    }
}
