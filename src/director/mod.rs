//! Decides what is on screen: a `Playhead` moves along a `Timeline` and gives a plain `FramePlan`.

mod plan;
#[cfg(test)]
mod tests;

pub use plan::{Crossing, FramePlan, Shot, ShowClock};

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
        if let Some(last) = cues.last_mut().filter(|_| !looped) {
            last.duration = 0.0;
        }
        let ends = cues.iter().scan(0.0, |time, cue| {
            *time += cue.hold + cue.duration;
            Some(*time)
        });
        Self {
            starts: [0.0].into_iter().chain(ends).collect(),
            cues,
            looped,
        }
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
        cue.checked_sub(1)
            .or(self.looped.then(|| self.cues.len() - 1))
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
        let time = time.max(0.0);
        let (lap, within) = if timeline.looped {
            (
                time.div_euclid(timeline.lap()),
                time.rem_euclid(timeline.lap()),
            )
        } else {
            (0.0, time)
        };
        // Frame k/N must fall on the cue that begins there, whatever the rounding.
        let slack = 1e-9 + time * f64::EPSILON;
        let (lap, within) = if timeline.looped && within + slack >= timeline.lap() {
            (lap + 1.0, 0.0)
        } else {
            (lap, within)
        };
        let cue = timeline.starts[..timeline.cues.len()]
            .partition_point(|start| *start <= within + slack)
            .saturating_sub(1);
        let visit = (lap as u64)
            .wrapping_mul(timeline.cues.len() as u64)
            .wrapping_add(cue as u64);
        let entrance = if visit == 0 {
            Entrance::Opening
        } else {
            Entrance::Scripted
        };
        Self {
            cue,
            visit,
            elapsed: (within - timeline.start(cue)).max(0.0),
            entrance,
            asked: None,
            queued: None,
            waits: false,
        }
    }

    /// From now on cues stay until asked, or follow their holds. Nothing that is on screen jumps.
    pub fn set_waiting(&mut self, timeline: &Timeline, waits: bool) {
        if waits && !self.waits {
            self.asked = self.departure(timeline);
        } else if !waits
            && self.waits
            && self.asked.is_none()
            && self.elapsed > timeline.cues[self.cue].hold
        {
            self.request(timeline, Move::Next);
        }
        self.waits = waits;
    }

    fn departure(&self, timeline: &Timeline) -> Option<Departure> {
        let began = timeline.cues[self.cue].hold;
        self.asked.or_else(|| {
            Some(Departure {
                to: timeline
                    .next(self.cue)
                    .filter(|_| !self.waits && self.elapsed >= began)?,
                began,
                entrance: Entrance::Scripted,
            })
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
            let over = self.elapsed - departure.began - self.duration(timeline, departure);
            if over < 0.0 {
                break;
            }
            // Whole laps are skipped at once, so that a machine waking from sleep does not count through them.
            let laps = if timeline.looped && !self.waits && over > 2.0 * timeline.lap() {
                over.div_euclid(timeline.lap()) - 1.0
            } else {
                0.0
            };
            self.visit = self
                .visit
                .wrapping_add(1)
                .wrapping_add((laps as u64).wrapping_mul(timeline.cues.len() as u64));
            let over = if laps > 0.0 {
                over.rem_euclid(timeline.lap()) + timeline.lap()
            } else {
                over
            };
            (self.cue, self.entrance, self.asked, self.elapsed) =
                (departure.to, departure.entrance, None, 0.0);
            if let Some(queued) = self.queued.take() {
                self.asked = self.answer(timeline, queued);
            }
            self.elapsed = over;
        }
    }

    fn answer(&self, timeline: &Timeline, wish: Move) -> Option<Departure> {
        let (to, entrance) = match wish {
            Move::Next => (timeline.next(self.cue)?, Entrance::Scripted),
            Move::Back => (timeline.previous(self.cue)?, Entrance::Faded),
            Move::Jump(to) => (
                Some(to).filter(|to| *to < timeline.cues.len() && *to != self.cue)?,
                Entrance::Faded,
            ),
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
            self.asked = self.answer(timeline, wish);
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
