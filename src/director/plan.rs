//! What to draw for one frame, as plain data.

use super::playhead::{CROSS_FADE, Departure, Entrance, Playhead};
use super::timeline::Timeline;

/// One cue's scene at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub cue: usize,
    pub visit: u64,
    /// Seconds since the scene became visible.
    pub clock: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crossing {
    pub to: Shot,
    /// The share of the transition's time that has passed.
    pub fraction: f64,
    /// The same after its ease, kept within 0 to 1.
    pub progress: f64,
    /// It is the outgoing cue's own transition rather than a cross-fade.
    pub scripted: bool,
}

/// The time within the lap, for overlays. A move that leaves the script blends between two times,
/// so nothing pops.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LapTime {
    pub time: f64,
    /// The time that it is heading for, and that time's weight.
    pub toward: Option<(f64, f64)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FramePlan {
    pub from: Shot,
    pub crossing: Option<Crossing>,
    /// The shot that is likely to appear next, to be made ready.
    pub upcoming: Option<Shot>,
    pub lap: LapTime,
}

impl FramePlan {
    /// The outgoing or only shot, and then the incoming one.
    pub fn shots(&self) -> impl Iterator<Item = Shot> + use<> {
        let incoming = self.crossing.map(|crossing| crossing.to);
        std::iter::once(self.from).chain(incoming)
    }
}

impl Playhead {
    pub fn plan(&self, timeline: &Timeline) -> FramePlan {
        let from = Shot {
            cue: self.cue,
            visit: self.visit,
            clock: self.entrance_duration(timeline) + self.elapsed,
        };
        match self.departure(timeline) {
            Some(departure) => {
                let crossing = self.crossing(timeline, departure);
                let lap = self.lap_time_leaving(timeline, departure, crossing);
                FramePlan {
                    from,
                    crossing: Some(crossing),
                    upcoming: None,
                    lap,
                }
            }
            None => {
                let upcoming = timeline.next(self.cue).map(|cue| self.next_shot(cue, 0.0));
                let lap = LapTime {
                    time: self.lap_time_holding(timeline),
                    toward: None,
                };
                FramePlan {
                    from,
                    crossing: None,
                    upcoming,
                    lap,
                }
            }
        }
    }

    /// Seconds for which the scene had been visible when its hold began.
    fn entrance_duration(&self, timeline: &Timeline) -> f64 {
        match (self.entrance, timeline.previous(self.cue)) {
            (Entrance::Scripted, Some(previous)) => timeline.cues[previous].duration,
            (Entrance::Faded, _) => CROSS_FADE,
            _ => 0.0,
        }
    }

    fn next_shot(&self, cue: usize, clock: f64) -> Shot {
        Shot {
            cue,
            visit: self.visit.wrapping_add(1),
            clock,
        }
    }

    fn crossing(&self, timeline: &Timeline, departure: Departure) -> Crossing {
        let seconds = self.elapsed - departure.began;
        let duration = self.duration(timeline, departure);
        let fraction = if duration > 0.0 {
            (seconds / duration).clamp(0.0, 1.0)
        } else {
            1.0
        };
        let scripted = departure.entrance == Entrance::Scripted;
        let progress = if scripted {
            timeline.cues[self.cue].ease.apply(fraction).clamp(0.0, 1.0)
        } else {
            fraction * fraction * (3.0 - 2.0 * fraction)
        };
        Crossing {
            to: self.next_shot(departure.to, seconds),
            fraction,
            progress,
            scripted,
        }
    }

    /// While a cue overstays its hold the lap's clock waits, unless nothing follows.
    fn lap_time_holding(&self, timeline: &Timeline) -> f64 {
        let held = match timeline.next(self.cue) {
            Some(_) => self.elapsed.min(timeline.cues[self.cue].hold),
            None => self.elapsed,
        };
        timeline.start(self.cue) + held
    }

    fn lap_time_leaving(
        &self,
        timeline: &Timeline,
        departure: Departure,
        crossing: Crossing,
    ) -> LapTime {
        let hold = timeline.cues[self.cue].hold;
        let in_transition = timeline.start(self.cue) + hold + crossing.to.clock;
        if crossing.scripted && departure.began >= hold {
            return LapTime {
                time: in_transition,
                toward: None,
            };
        }
        let goal = if crossing.scripted {
            in_transition
        } else {
            timeline.start(departure.to)
        };
        LapTime {
            time: self.lap_time_holding(timeline),
            toward: Some((goal, crossing.fraction)),
        }
    }
}
