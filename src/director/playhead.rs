//! The place in a show, and how time and an audience move it.

use super::timeline::Timeline;

/// Seconds that going back or jumping takes.
pub const CROSS_FADE: f64 = 0.6;

/// What an audience can ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Next,
    Back,
    Jump(usize),
}

/// How a cue came on, which says how long its scene had been running when its hold began.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Entrance {
    Opening,
    Scripted,
    Faded,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Departure {
    pub to: usize,
    /// Seconds into the hold at which it began.
    pub began: f64,
    pub entrance: Entrance,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Playhead {
    pub(super) cue: usize,
    /// Counts the cues shown so far, so that each showing has its own simulations.
    pub(super) visit: u64,
    /// Seconds since the cue's hold began.
    pub(super) elapsed: f64,
    pub(super) entrance: Entrance,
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
    pub(super) fn departure(&self, timeline: &Timeline) -> Option<Departure> {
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

    pub(super) fn duration(&self, timeline: &Timeline, departure: Departure) -> f64 {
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
