//! The place in a show, and how time and an audience move it.

use super::idle::Idle;
use super::script::{Timing, Via};
use super::timeline::{Location, Timeline};

/// What an audience can ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// To the next scene, past any further shots of this one.
    Next,
    Back,
    /// To a cue.
    Jump(usize),
    Link(usize),
}

/// A move out of a cue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Departure {
    pub to: usize,
    /// The set that `to` shows.
    pub visit: u64,
    /// Seconds into the hold at which it began.
    pub began: f64,
    pub via: Via,
    pub timing: Timing,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Playhead {
    pub(super) cue: usize,
    /// Numbers the set that is showing. Each has its own simulations.
    pub(super) visit: u64,
    /// Seconds since the cue's hold began.
    pub(super) elapsed: f64,
    /// The scene's clock as that hold began.
    pub(super) hold_clock: f64,
    /// How often the lap has gone round, for as long as the show has followed its script.
    pub(super) round: Option<u64>,
    /// Seconds that the show has been playing. No move or wait affects them.
    pub(super) run: f64,
    /// The last link whose move has begun, until somebody takes it.
    followed: Option<usize>,
    /// A departure that was asked for. A scripted one follows from `elapsed`.
    pub(super) asked: Option<Departure>,
    pub(super) queued: Option<Move>,
    /// What is queued is a link with `idle`, which a touch calls off.
    is_queued_by_idle: bool,
    /// Cues that wait do so, as in a window. Otherwise all go by their holds.
    pub(super) may_wait: bool,
    pub(super) idle: Idle,
}

/// Along the script, sets are numbered one by one. Any other way out of a cue adds a number that is
/// its target's alone, so that all the cues that can come next have their own sets to be made ready.
fn sets_on_off_the_script(to: usize) -> u64 {
    (to as u64 + 1) << 32
}

impl Playhead {
    /// Where an untouched show is at `time`.
    pub fn at(timeline: &Timeline, time: f64) -> Self {
        Self::located(timeline, timeline.locate(time.max(0.0)))
    }

    /// At a time on the lap's clock, which past the lap's end is in a cue that is not on the lap.
    pub fn placed(timeline: &Timeline, time: f64) -> Self {
        Self::located(timeline, timeline.locate_place(time.max(0.0)))
    }

    /// At a time as a cue counts it: lap after lap, or by its place if it is not on the lap.
    pub fn on_the_clock_of(timeline: &Timeline, cue: usize, time: f64) -> Self {
        if timeline.is_on_lap(cue) {
            Self::at(timeline, time)
        } else {
            Self::placed(timeline, time)
        }
    }

    /// Some seconds after a cue's hold begins, the first time that it does.
    pub fn within(timeline: &Timeline, cue: usize, elapsed: f64) -> Self {
        let location = Location {
            round: 0,
            cue,
            elapsed,
        };
        Self::located(timeline, location)
    }

    fn located(timeline: &Timeline, location: Location) -> Self {
        let run = timeline.time_of(&location);
        let Location {
            round,
            cue,
            elapsed,
        } = location;
        Self {
            cue,
            visit: timeline.visit(cue, round),
            elapsed,
            hold_clock: timeline.hold_clock(cue, round),
            round: Some(round),
            run,
            followed: None,
            asked: None,
            queued: None,
            is_queued_by_idle: false,
            may_wait: false,
            idle: Idle::opening_on(&timeline.script, timeline.first_shot(cue)),
        }
    }

    /// From now on cues that wait do so, or all follow their holds. Nothing that is on screen jumps.
    pub fn allow_waiting(&mut self, timeline: &Timeline, may_wait: bool) {
        let under_way = self.departure(timeline);
        let was_staying = self.stays(timeline);
        self.may_wait = may_wait;
        self.keep_moving(timeline, under_way, was_staying);
    }

    /// After a change to whether the cue stays, a move that was under way goes on, and a cue that
    /// is overdue leaves from where it is.
    pub(super) fn keep_moving(
        &mut self,
        timeline: &Timeline,
        under_way: Option<Departure>,
        was_staying: bool,
    ) {
        if self.stays(timeline) {
            self.asked = under_way;
        } else if was_staying && under_way.is_none() {
            let overdue = self.departure(timeline);
            self.asked = overdue.map(|departure| Departure {
                began: self.elapsed,
                ..departure
            });
        }
    }

    /// Whether the cue does not leave by itself.
    pub(super) fn stays(&self, timeline: &Timeline) -> bool {
        let cue = &timeline.script.cues[self.cue];
        cue.next.is_none() || (cue.waits && self.may_wait)
    }

    /// The move out of this cue that is under way, if any.
    pub(super) fn departure(&self, timeline: &Timeline) -> Option<Departure> {
        if self.asked.is_some() {
            return self.asked;
        }
        let hold = timeline.script.cues[self.cue].hold;
        if self.stays(timeline) || self.elapsed < hold {
            return None;
        }
        Some(Departure {
            began: hold,
            ..self.departure_to(timeline, timeline.next(self.cue)?, Via::Cue(self.cue))
        })
    }

    /// One that begins now.
    pub(super) fn departure_to(&self, timeline: &Timeline, to: usize, via: Via) -> Departure {
        let script = &timeline.script;
        let from = match via {
            Via::Cue(last_shot) => last_shot,
            _ => self.cue,
        };
        let sets_on = if script.keeps_set(from, to) {
            0
        } else if timeline.next(from) == Some(to) {
            1
        } else {
            sets_on_off_the_script(to)
        };
        Departure {
            to,
            visit: self.visit.wrapping_add(sets_on),
            began: self.elapsed,
            via,
            timing: script.timing(via),
        }
    }

    /// The incoming scene's clock as a departure begins.
    pub(super) fn entry_clock(&self, timeline: &Timeline, departure: Departure) -> f64 {
        if departure.visit == self.visit {
            self.hold_clock + departure.began
        } else {
            timeline.entry_clock(departure.to, departure.timing.duration)
        }
    }

    pub fn advance(&mut self, timeline: &Timeline, seconds: f64) {
        self.run += seconds;
        self.elapsed += seconds;
        while let Some(departure) = self.departure(timeline) {
            let since_arrival = self.elapsed - departure.began - departure.timing.duration;
            if since_arrival < 0.0 {
                break;
            }
            self.arrive(timeline, departure);
            self.elapsed = since_arrival;
            self.skip_rounds(timeline);
        }
    }

    /// Ends a move, and starts the one that was queued behind it.
    fn arrive(&mut self, timeline: &Timeline, departure: Departure) {
        let is_scripted = self.asked.is_none() && timeline.runs_on(self.cue);
        self.round = match self.round {
            Some(round) if is_scripted => Some(round + u64::from(timeline.closes_lap(self.cue))),
            _ => None,
        };
        self.hold_clock = self.entry_clock(timeline, departure) + departure.timing.duration;
        self.cue = departure.to;
        self.visit = departure.visit;
        self.elapsed = 0.0;
        self.asked = None;
        if let Some(wish) = self.queued.take() {
            self.depart(timeline, wish);
        }
    }

    fn depart(&mut self, timeline: &Timeline, wish: Move) {
        self.asked = self.departure_for(timeline, wish);
        if let (Move::Link(link), Some(_)) = (wish, self.asked) {
            self.followed = Some(link);
        }
    }

    /// The link that has been followed since the last call, if one has.
    pub fn take_followed(&mut self) -> Option<usize> {
        self.followed.take()
    }

    /// Whole rounds are skipped at once, so that a machine waking from sleep does not count through
    /// them. The last is played, which sets the clocks right.
    fn skip_rounds(&mut self, timeline: &Timeline) {
        let Some(cycle) = timeline.cycle_through(self.cue) else {
            return;
        };
        let is_held_up = self.asked.is_some() || (cycle.waits && self.may_wait);
        if is_held_up || self.elapsed < 3.0 * cycle.seconds {
            return;
        }
        let skipped = self.elapsed.div_euclid(cycle.seconds) - 2.0;
        self.elapsed = self.elapsed.rem_euclid(cycle.seconds) + 2.0 * cycle.seconds;
        let skipped_sets = cycle.sets.wrapping_mul(skipped as u64);
        self.visit = self.visit.wrapping_add(skipped_sets);
        if cycle.sets == 0 {
            self.hold_clock += skipped * cycle.seconds;
        }
        if timeline.is_on_lap(self.cue) {
            self.round = self.round.map(|round| round + skipped as u64);
        }
    }

    /// `None` if it leads nowhere, or to the cue that is showing.
    pub(super) fn departure_for(&self, timeline: &Timeline, wish: Move) -> Option<Departure> {
        let script = &timeline.script;
        let (to, via) = match wish {
            Move::Next => {
                let leaving = match script.way_out(self.cue) {
                    Some(last_shot) => last_shot,
                    // With no other scene to go to, a shot that waits goes on to the next shot.
                    None if self.stays(timeline) => self.cue,
                    None => return None,
                };
                (timeline.next(leaving)?, Via::Cue(leaving))
            }
            Move::Back => (timeline.previous_scene(self.cue)?, Via::CrossFade),
            Move::Jump(to) if to < script.cues.len() => (to, Via::CrossFade),
            Move::Jump(_) => return None,
            Move::Link(link) if script.holds_in(link, self.cue) => {
                (script.links[link].to?, script.via_link(link))
            }
            // It was asked for in the cue before, whose objects its transition may name.
            Move::Link(link) => (script.links.get(link)?.to?, Via::CrossFade),
        };
        if to == self.cue && matches!(wish, Move::Jump(_) | Move::Link(_)) {
            return None;
        }
        Some(self.departure_to(timeline, to, via))
    }

    /// Starts a move now or, in mid-transition, as soon as that ends.
    pub fn request(&mut self, timeline: &Timeline, wish: Move) {
        if self.departure(timeline).is_some() {
            self.queued = Some(wish);
            self.is_queued_by_idle = false;
        } else {
            self.depart(timeline, wish);
            self.advance(timeline, 0.0);
        }
    }

    /// Whether a move that was asked for is under way.
    pub fn is_moving_on_request(&self) -> bool {
        self.asked.is_some()
    }

    /// Somebody is there.
    pub fn touch(&mut self) {
        self.idle = Idle::default();
        if self.is_queued_by_idle {
            self.queued = None;
        }
    }

    /// Counts seconds without a touch, and follows a link that is due. In mid-transition, the
    /// incoming cue's links count.
    pub fn count_idle(&mut self, timeline: &Timeline, seconds: f64) {
        let (cue, stuck_for) = match self.departure(timeline) {
            Some(departure) => (departure.to, None),
            None => (self.cue, self.stays(timeline).then_some(self.elapsed)),
        };
        // While a move is queued, the count waits, so that nothing falls due unheeded.
        if self.queued.is_none()
            && let Some(link) = self.idle.count(&timeline.script, cue, seconds, stuck_for)
        {
            self.request(timeline, Move::Link(link));
            self.is_queued_by_idle = true;
        }
    }
}
