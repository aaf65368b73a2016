//! When each cue of an untouched show holds and leaves.

use crate::anim::Ease;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Timing {
    pub hold: f64,
    /// Seconds of the transition out of the cue; 0 for a cut.
    pub duration: f64,
    pub ease: Ease,
}

/// At least one cue; if it loops, a lap is longer than nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Timeline {
    pub cues: Vec<Timing>,
    pub looped: bool,
    /// When each cue's hold begins, and last the length of a lap.
    starts: Vec<f64>,
}

impl Timeline {
    pub fn new(mut cues: Vec<Timing>, looped: bool) -> Self {
        if !looped && let Some(last) = cues.last_mut() {
            last.duration = 0.0;
        }
        let mut time = 0.0;
        let mut starts = vec![time];
        for cue in &cues {
            time += cue.hold + cue.duration;
            starts.push(time);
        }
        Self {
            cues,
            looped,
            starts,
        }
    }

    /// The laps that have passed at a time, the cue that is on, and the seconds since its hold
    /// began.
    pub(super) fn locate(&self, time: f64) -> (u64, usize, f64) {
        // A frame that is meant to fall on a cue's start must do so, whatever the rounding.
        let slack = 1e-9 + time * f64::EPSILON;
        let mut laps = 0.0;
        let mut within = time;
        if self.looped {
            laps = time.div_euclid(self.lap());
            within = time.rem_euclid(self.lap());
            if within + slack >= self.lap() {
                laps += 1.0;
                within = 0.0;
            }
        }
        let starts = &self.starts[..self.cues.len()];
        let begun = starts.partition_point(|start| *start <= within + slack);
        let cue = begun.saturating_sub(1);
        (laps as u64, cue, (within - starts[cue]).max(0.0))
    }

    /// How many cues are shown in this many laps.
    pub(super) fn visits_in(&self, laps: u64) -> u64 {
        laps.wrapping_mul(self.cues.len() as u64)
    }

    pub fn start(&self, cue: usize) -> f64 {
        self.starts[cue]
    }

    pub fn lap(&self) -> f64 {
        self.starts[self.cues.len()]
    }

    /// The middle of a cue's hold, and of the transition out of it.
    pub fn middles(&self, cue: usize) -> [f64; 2] {
        let Timing { hold, duration, .. } = self.cues[cue];
        [
            self.starts[cue] + hold / 2.0,
            self.starts[cue] + hold + duration / 2.0,
        ]
    }

    pub fn next(&self, cue: usize) -> Option<usize> {
        if cue + 1 < self.cues.len() {
            Some(cue + 1)
        } else {
            self.looped.then_some(0)
        }
    }

    pub fn previous(&self, cue: usize) -> Option<usize> {
        if cue > 0 {
            Some(cue - 1)
        } else {
            self.looped.then_some(self.cues.len() - 1)
        }
    }
}
