//! Where a shot stands on the lap's clock, now and at the moments round now.
//!
//! A show's signals and sounds are on that clock. Each side of a move that leaves the script has
//! its own place on it, which is what lets them cross-fade.

use super::playhead::{Departure, Playhead};
use super::script::Via;
use super::timeline::{Location, Timeline};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// The show has followed its script, so that tells what came before.
    Scripted {
        /// As an export counts it, round after round.
        time: f64,
        /// The number that the timeline has for the shot's set.
        set: u64,
    },
    /// Somebody has led it here.
    Loose(f64),
    /// Its cue has overstayed its hold.
    Waiting(f64),
}

/// A moment at or near a shot's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Nearby {
    pub lap_time: f64,
    /// The cue that the show is in.
    pub cue: usize,
    /// The same, among the shots of that one set.
    pub cue_of_set: usize,
    /// The same as `cue`, but for the cue that a transition leads to, from when that begins.
    pub bound_for: usize,
}

impl Place {
    /// Some seconds after the moment of a shot of `cue`, or before it.
    pub fn nearby(self, timeline: &Timeline, cue: usize, seconds: f64) -> Nearby {
        let in_this_cue = |lap_time: f64| Nearby {
            lap_time,
            cue,
            cue_of_set: cue,
            bound_for: cue,
        };
        let (time, set) = match self {
            Self::Scripted { time, set } => (time + seconds, set),
            Self::Loose(time) => return in_this_cue(time + seconds),
            Self::Waiting(time) => return in_this_cue(time),
        };
        let location = timeline.locate(time.max(0.0));
        let lap_time = timeline.start(location.cue) + location.elapsed + time.min(0.0);
        if seconds == 0.0 {
            return in_this_cue(lap_time);
        }
        let cue_of_set = if timeline.visit(location.cue, location.round) == set {
            location.cue
        } else if seconds < 0.0 {
            timeline.first_shot(cue)
        } else {
            cue
        };
        let is_leaving = location.elapsed >= timeline.script.cues[location.cue].hold;
        let next = timeline.next(location.cue).filter(|_| is_leaving);
        Nearby {
            lap_time,
            cue: location.cue,
            cue_of_set,
            bound_for: next.unwrap_or(location.cue),
        }
    }
}

impl Playhead {
    /// The round that it is in, if it has come here by the script and is not leaving that.
    fn scripted_round(&self, timeline: &Timeline) -> Option<u64> {
        let is_scripted = self.asked.is_none() && timeline.is_on_lap(self.cue);
        self.round.filter(|_| is_scripted)
    }

    /// The same, for the cue that the script leads to.
    pub(super) fn round_after(&self, timeline: &Timeline) -> Option<u64> {
        Some(self.scripted_round(timeline)? + u64::from(timeline.closes_lap(self.cue)))
    }

    pub(super) fn place(&self, timeline: &Timeline) -> Place {
        let cue = self.cue;
        let end_of_hold = timeline.start(cue) + timeline.script.cues[cue].hold;
        let departure = self.departure(timeline);
        let held_for = departure.map_or(self.elapsed, |departure| departure.began);
        if timeline.next(cue).is_some() && held_for > timeline.script.cues[cue].hold {
            return match departure {
                Some(departure) if departure.via == Via::Cue(cue) => {
                    Place::Loose(end_of_hold + self.elapsed - departure.began)
                }
                _ => Place::Waiting(end_of_hold),
            };
        }
        let Some(round) = self.scripted_round(timeline) else {
            return Place::Loose(timeline.start(cue) + self.elapsed);
        };
        let location = Location {
            round,
            cue,
            elapsed: self.elapsed,
        };
        Place::Scripted {
            time: timeline.time_of(&location),
            set: timeline.visit(cue, round),
        }
    }

    /// Of the incoming shot. `leaving` is that of the outgoing one.
    pub(super) fn place_arriving(
        &self,
        timeline: &Timeline,
        departure: Departure,
        leaving: Place,
    ) -> Place {
        match (leaving, self.round_after(timeline)) {
            (Place::Scripted { time, .. }, Some(round)) => Place::Scripted {
                time,
                set: timeline.visit(departure.to, round),
            },
            _ => Place::Loose(entry_time(timeline, departure) + self.elapsed - departure.began),
        }
    }

    /// Of a set that can come next, as it will first be seen.
    pub(super) fn place_on_entering(&self, timeline: &Timeline, departure: Departure) -> Place {
        let (Via::Cue(cue), Some(round)) = (departure.via, self.scripted_round(timeline)) else {
            return Place::Loose(entry_time(timeline, departure));
        };
        let elapsed = timeline.script.cues[cue].hold;
        Place::Scripted {
            time: timeline.time_of(&Location {
                round,
                cue,
                elapsed,
            }),
            set: timeline.visit(departure.to, round + u64::from(timeline.closes_lap(cue))),
        }
    }
}

/// Where on the lap's clock a move's transition begins, for the cue that it leads to.
fn entry_time(timeline: &Timeline, departure: Departure) -> f64 {
    match departure.via {
        Via::Cue(shot) if timeline.runs_on(shot) => {
            timeline.start(shot) + timeline.script.cues[shot].hold
        }
        _ => timeline.start(departure.to) - departure.timing.duration,
    }
}
