//! What to draw for one frame, as plain data.

use super::place::Place;
use super::playhead::{Departure, Move, Playhead};
use super::script::Via;
use super::timeline::Timeline;
use crate::limits;

/// Seconds of a hold that leave too little time to make the next cue ready.
const BRIEF_HOLD: f64 = 1.0;

/// One cue's look at a set, at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub cue: usize,
    /// Numbers the set. Shots that continue one another have the same.
    pub visit: u64,
    /// The scene's.
    pub clock: f64,
    /// Seconds since the cue's hold began; below 0 in the transition into it.
    pub elapsed: f64,
    pub place: Place,
    /// Seconds that the show has been playing.
    pub run: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crossing {
    pub to: Shot,
    /// The share of the transition's time that has passed.
    pub fraction: f64,
    /// The same after its ease, kept within 0 to 1.
    pub progress: f64,
    pub via: Via,
    /// In seconds.
    pub duration: f64,
}

/// The time within the lap, for overlays. A move that leaves the script blends between two times,
/// so nothing pops.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LapTime {
    pub time: f64,
    /// The time that it is heading for, and that time's weight.
    pub toward: Option<(f64, f64)>,
}

impl LapTime {
    pub fn at(time: f64) -> Self {
        Self { time, toward: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FramePlan {
    pub from: Shot,
    pub crossing: Option<Crossing>,
    /// The sets that can come next, each as it will first be seen. The likeliest is first.
    pub upcoming: [Option<Shot>; limits::READY_CUES],
    pub lap: LapTime,
}

impl FramePlan {
    /// With nothing to be made ready.
    pub fn new(from: Shot, crossing: Option<Crossing>, lap: LapTime) -> Self {
        Self {
            from,
            crossing,
            upcoming: [None; limits::READY_CUES],
            lap,
        }
    }

    /// The outgoing or only shot, and then the incoming one.
    pub fn shots(&self) -> impl Iterator<Item = Shot> + use<> {
        let incoming = self.crossing.map(|crossing| crossing.to);
        std::iter::once(self.from).chain(incoming)
    }

    /// Those of the shots, and the one whose transition this is: a click takes that of the scene's
    /// last shot.
    pub fn cues_on_screen(&self) -> Vec<usize> {
        let mut cues: Vec<usize> = self.shots().map(|shot| shot.cue).collect();
        if let Some(Via::Cue(cue)) = self.crossing.map(|crossing| crossing.via)
            && !cues.contains(&cue)
        {
            cues.push(cue);
        }
        cues
    }

    pub fn upcoming_shots(&self) -> impl Iterator<Item = Shot> + use<> {
        self.upcoming.into_iter().flatten()
    }

    /// The shot that has more of the picture.
    pub fn main_shot(&self) -> Shot {
        match self.crossing {
            Some(crossing) if crossing.progress > 0.5 => crossing.to,
            _ => self.from,
        }
    }

    /// The shot that a move which is asked for now will leave.
    pub fn last_shot(&self) -> Shot {
        self.crossing.map_or(self.from, |crossing| crossing.to)
    }
}

impl Playhead {
    pub fn plan(&self, timeline: &Timeline) -> FramePlan {
        let from = Shot {
            cue: self.cue,
            visit: self.visit,
            clock: self.hold_clock + self.elapsed,
            elapsed: self.elapsed,
            place: self.place(timeline),
            run: self.run,
        };
        let Some(departure) = self.departure(timeline) else {
            return FramePlan {
                upcoming: self.upcoming(timeline, self.ways_on(timeline)),
                ..FramePlan::new(from, None, LapTime::at(self.lap_time_holding(timeline)))
            };
        };
        let crossing = self.crossing(timeline, departure, from);
        let lap = self.lap_time_leaving(timeline, departure, crossing);
        let mut arrived = self.clone();
        arrived.cue = departure.to;
        arrived.visit = departure.visit;
        arrived.round = self.round_after(timeline);
        let upcoming = if departure.visit == self.visit {
            let wishes = self.queued.into_iter().chain(arrived.ways_on(timeline));
            arrived.upcoming(timeline, wishes)
        } else {
            // A transition between two sets has enough to do, so only what follows at once is made
            // ready.
            let is_brief = timeline.script.cues[departure.to].hold < BRIEF_HOLD;
            let at_once = self.queued.or(is_brief.then_some(Move::Next));
            arrived.upcoming(timeline, at_once.into_iter())
        };
        FramePlan {
            upcoming,
            ..FramePlan::new(from, Some(crossing), lap)
        }
    }

    /// A click, and then each link.
    fn ways_on<'a>(&self, timeline: &'a Timeline) -> impl Iterator<Item = Move> + use<'a> {
        let links = timeline.script.links_in(self.cue);
        std::iter::once(Move::Next).chain(links.map(|(link, _)| Move::Link(link)))
    }

    /// Where these moves lead, unless that is this same set.
    fn upcoming(
        &self,
        timeline: &Timeline,
        wishes: impl Iterator<Item = Move>,
    ) -> [Option<Shot>; limits::READY_CUES] {
        let mut shots = [None::<Shot>; limits::READY_CUES];
        let mut count = 0;
        for departure in wishes.filter_map(|wish| self.departure_for(timeline, wish)) {
            let mut listed = shots.iter().flatten();
            if departure.visit == self.visit || listed.any(|shot| shot.visit == departure.visit) {
                continue;
            }
            let place = self.place_on_entering(timeline, departure);
            shots[count] = Some(Shot {
                cue: departure.to,
                visit: departure.visit,
                clock: timeline.entry_clock(departure.to, departure.timing.duration),
                elapsed: -departure.timing.duration,
                place,
                run: match place {
                    Place::Scripted { time, .. } => time,
                    _ => self.run,
                },
            });
            count += 1;
            if count == shots.len() {
                break;
            }
        }
        shots
    }

    fn crossing(&self, timeline: &Timeline, departure: Departure, from: Shot) -> Crossing {
        let seconds = self.elapsed - departure.began;
        let duration = departure.timing.duration;
        let fraction = if duration > 0.0 {
            (seconds / duration).clamp(0.0, 1.0)
        } else {
            1.0
        };
        let clock = if departure.visit == self.visit {
            from.clock
        } else {
            timeline.entry_clock(departure.to, departure.timing.duration) + seconds
        };
        Crossing {
            to: Shot {
                cue: departure.to,
                visit: departure.visit,
                clock,
                elapsed: seconds - duration,
                place: self.place_arriving(timeline, departure, from.place),
                run: self.run,
            },
            fraction,
            progress: departure.timing.ease.apply(fraction).clamp(0.0, 1.0),
            via: departure.via,
            duration,
        }
    }

    /// While a cue overstays its hold the lap's clock waits, unless the cue has no `next`.
    fn lap_time_holding(&self, timeline: &Timeline) -> f64 {
        let is_the_end = timeline.next(self.cue).is_none();
        let held = if is_the_end {
            self.elapsed
        } else {
            self.elapsed.min(timeline.script.cues[self.cue].hold)
        };
        timeline.start(self.cue) + held
    }

    fn lap_time_leaving(
        &self,
        timeline: &Timeline,
        departure: Departure,
        crossing: Crossing,
    ) -> LapTime {
        let goal = match departure.via {
            Via::Cue(shot) if timeline.runs_on(shot) => {
                let hold = timeline.script.cues[shot].hold;
                let in_transition = timeline.start(shot) + hold + (self.elapsed - departure.began);
                if shot == self.cue && departure.began >= hold {
                    return LapTime::at(in_transition);
                }
                in_transition
            }
            _ => timeline.start(departure.to),
        };
        LapTime {
            time: self.lap_time_holding(timeline),
            toward: Some((goal, crossing.fraction)),
        }
    }
}
