//! A frame rate, which may be a ratio.

use std::fmt;
use std::str::FromStr;

const SLOWEST: f64 = 0.001;
const FASTEST: f64 = 1000.0;

/// So many frames in so many seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rate {
    frames: f64,
    seconds: f64,
}

impl Rate {
    pub const fn per_second(frames: f64) -> Self {
        Self {
            frames,
            seconds: 1.0,
        }
    }

    pub fn frames_in(self, seconds: f64) -> f64 {
        seconds * self.frames / self.seconds
    }

    pub fn seconds_for(self, frames: f64) -> f64 {
        frames * self.seconds / self.frames
    }
}

impl FromStr for Rate {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let whole = |text: &str| text.trim().parse::<u32>().ok().map(f64::from);
        let rate = match text.split_once('/') {
            Some((frames, seconds)) => {
                let both = whole(frames).zip(whole(seconds));
                both.map(|(frames, seconds)| Self { frames, seconds })
            }
            None => text.parse().ok().map(Self::per_second),
        };
        rate.filter(|rate| (SLOWEST..=FASTEST).contains(&rate.frames_in(1.0)))
            .ok_or_else(|| {
                format!("write a number from {SLOWEST} to {FASTEST}, or a ratio such as 30000/1001")
            })
    }
}

/// As ffmpeg takes it.
impl fmt::Display for Rate {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.seconds == 1.0 {
            write!(formatter, "{}", self.frames)
        } else {
            write!(formatter, "{}/{}", self.frames, self.seconds)
        }
    }
}
