//! Decides what is on screen: a `Playhead` moves along a `Timeline` and gives a plain `FramePlan`.

mod plan;
#[cfg(test)]
mod tests;

pub use plan::{Crossing, FramePlan, LapTime, Shot};

use crate::anim::Ease;

/// Seconds that going back or jumping takes.
pub const CROSS_FADE: f64 = 0.6;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Timing {
    pub hold: f64,
    /// Of the transition out of the cue; 0 for a cut.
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
    fn locate(&self, time: f64) -> (u64, usize, f64) {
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
    fn visits_in(&self, laps: u64) -> u64 {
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

/// What an audience can ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Next,
    Back,
    Jump(usize),
}

/// How a cue came on, which says how long its scene had been running when its hold began.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Entrance {
    Opening,
    Scripted,
    Faded,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Departure {
    to: usize,
    /// Seconds into the hold at which it began.
    began: f64,
    entrance: Entrance,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Playhead {
    cue: usize,
    /// Counts the cues shown so far, so that each showing has its own simulations.
    visit: u64,
    /// Seconds since the cue's hold began.
    elapsed: f64,
    entrance: Entrance,
    /// A departure that somebody asked for. A scripted one follows from `elapsed`.
    asked: Option<Departure>,
    queued: Option<Move>,
    /// Each cue stays until asked.
    waits: bool,
}

impl Playhead {
    /// Where an untouched show is at `time`.
    pub fn at(timeline: &Timeline, time: f64) -> Self {
        let (laps, cue, elapsed) = timeline.locate(time.max(0.0));
        let visit = timeline.visits_in(laps).wrapping_add(cue as u64);
        let entrance = if visit == 0 {
            Entrance::Opening
        } else {
            Entrance::Scripted
        };
        Self {
            cue,
            visit,
            elapsed,
            entrance,
            asked: None,
            queued: None,
            waits: false,
        }
    }

    /// From now on cues stay until asked, or follow their holds. Nothing that is on screen jumps.
    pub fn set_waiting(&mut self, timeline: &Timeline, waits: bool) {
        let is_overdue = self.asked.is_none() && self.elapsed > timeline.cues[self.cue].hold;
        if waits && !self.waits {
            self.asked = self.departure(timeline);
        } else if !waits && self.waits && is_overdue {
            self.request(timeline, Move::Next);
        }
        self.waits = waits;
    }

    /// The move out of this cue that is under way, if any.
    fn departure(&self, timeline: &Timeline) -> Option<Departure> {
        if self.asked.is_some() {
            return self.asked;
        }
        let hold = timeline.cues[self.cue].hold;
        if self.waits || self.elapsed < hold {
            return None;
        }
        Some(Departure {
            to: timeline.next(self.cue)?,
            began: hold,
            entrance: Entrance::Scripted,
        })
    }

    fn duration(&self, timeline: &Timeline, departure: Departure) -> f64 {
        if departure.entrance == Entrance::Faded {
            CROSS_FADE
        } else {
            timeline.cues[self.cue].duration
        }
    }

    pub fn advance(&mut self, timeline: &Timeline, seconds: f64) {
        self.elapsed += seconds;
        while let Some(departure) = self.departure(timeline) {
            let mut since_arrival =
                self.elapsed - departure.began - self.duration(timeline, departure);
            if since_arrival < 0.0 {
                break;
            }
            self.arrive(timeline, departure);

            // Whole laps are skipped at once, so that a machine waking from sleep does not count
            // through them.
            let lap = timeline.lap();
            if timeline.looped && !self.waits && since_arrival > 2.0 * lap {
                let skipped = since_arrival.div_euclid(lap) as u64 - 1;
                self.visit = self.visit.wrapping_add(timeline.visits_in(skipped));
                since_arrival = since_arrival.rem_euclid(lap) + lap;
            }
            self.elapsed = since_arrival;
        }
    }

    /// Ends a move, and starts the one that was queued behind it.
    fn arrive(&mut self, timeline: &Timeline, departure: Departure) {
        self.cue = departure.to;
        self.entrance = departure.entrance;
        self.visit = self.visit.wrapping_add(1);
        self.elapsed = 0.0;
        self.asked = self
            .queued
            .take()
            .and_then(|wish| self.departure_for(timeline, wish));
    }

    fn departure_for(&self, timeline: &Timeline, wish: Move) -> Option<Departure> {
        let (to, entrance) = match wish {
            Move::Next => (timeline.next(self.cue)?, Entrance::Scripted),
            Move::Back => (timeline.previous(self.cue)?, Entrance::Faded),
            Move::Jump(to) if to == self.cue || to >= timeline.cues.len() => return None,
            Move::Jump(to) => (to, Entrance::Faded),
        };
        Some(Departure {
            to,
            began: self.elapsed,
            entrance,
        })
    }

    /// Starts a move now or, in mid-transition, as soon as that ends.
    pub fn request(&mut self, timeline: &Timeline, wish: Move) {
        if self.departure(timeline).is_some() {
            self.queued = Some(wish);
        } else {
            self.asked = self.departure_for(timeline, wish);
            self.advance(timeline, 0.0);
        }
    }

    /// Whether a move that somebody asked for is under way.
    pub fn is_moving_on_request(&self) -> bool {
        self.asked.is_some()
    }

    /// Keeps the place across a reload; `find` gives each old cue's new number.
    pub fn carry_over(&mut self, timeline: &Timeline, find: impl Fn(usize) -> usize) {
        self.cue = find(self.cue);
        self.asked = self.asked.and_then(|asked| {
            let to = if asked.entrance == Entrance::Scripted {
                timeline.next(self.cue)?
            } else {
                find(asked.to)
            };
            Some(Departure { to, ..asked })
        });
        self.advance(timeline, 0.0);
    }
}
