//! Where each cue of a script lies in time.
//!
//! The lap follows `next` from the first cue until a cue would come again. Cues that are not on it
//! lie after its end, so that each has one place on the lap's clock.

use super::graph::{self, Cycle};
use super::script::{Script, Via};

/// What is known of a cue when the show has come to it by the script.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Placing {
    /// When its hold begins, on the lap's clock.
    start: f64,
    is_on_lap: bool,
    /// The cue that leads to it.
    previous: Option<usize>,
    /// The cue that its set began with.
    first_shot: usize,
    /// Its scene's clock as its lead-in begins, or the transition into it if that is longer.
    lead_in_clock: f64,
    /// That clock as its hold begins: the first time, and once the lap has gone round.
    hold_clocks: [f64; 2],
    /// How many sets have begun before its own.
    visit: u64,
    /// Among the timeline's cycles.
    cycle: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Timeline {
    pub script: Script,
    places: Vec<Placing>,
    /// The cues by their starts: those of the lap, and then the others.
    order: Vec<usize>,
    lap_count: usize,
    cycles: Vec<Cycle>,
    /// The cues that begin a scene, in the order of the file.
    scenes: Vec<usize>,
}

/// A moment of a show that follows its script.
pub(super) struct Location {
    /// How often the lap has gone round.
    pub round: u64,
    pub cue: usize,
    /// Seconds since the cue's hold began.
    pub elapsed: f64,
}

/// A frame that is meant to fall on a cue's start must do so, whatever the rounding.
fn slack(time: f64) -> f64 {
    1e-9 + time * f64::EPSILON
}

impl Timeline {
    pub fn new(script: Script) -> Self {
        let chains = graph::chains(&script);
        let cues = 0..script.cues.len();
        let begins_scene = |cue: &usize| *cue == 0 || !script.cues[*cue].continues;
        let mut timeline = Self {
            places: vec![Placing::default(); script.cues.len()],
            order: Vec::new(),
            lap_count: chains[0].cues.len(),
            cycles: Vec::new(),
            scenes: cues.filter(begins_scene).collect(),
            script,
        };
        let mut linked_from = vec![None; timeline.places.len()];
        for chain in chains {
            let mut previous = linked_from[chain.cues[0]];
            for cue in chain.cues {
                timeline.add(cue, previous);
                timeline.note_links(cue, &mut linked_from);
                previous = Some(cue);
            }
            if let Some(cycle) = chain.cycle {
                for cue in &cycle.cues {
                    timeline.places[*cue].cycle = Some(timeline.cycles.len());
                }
                timeline.cycles.push(cycle);
            }
        }
        timeline.go_round_again();
        timeline
    }

    /// Places a cue after all so far.
    fn add(&mut self, cue: usize, previous: Option<usize>) {
        let written = &self.script.cues[cue];
        let mut place = Placing {
            is_on_lap: self.order.len() < self.lap_count,
            previous,
            first_shot: cue,
            lead_in_clock: written.start,
            ..Placing::default()
        };
        if let Some(&last) = self.order.last() {
            place.start = self.end(last);
            place.visit = self.places[last].visit + 1;
        }
        let mut hold_clock = written.start + written.lead_in;
        if let Some(previous) = previous {
            let before = &self.places[previous];
            let duration = self.duration_between(previous, cue);
            if self.script.keeps_set(previous, cue) {
                place.first_shot = before.first_shot;
                place.lead_in_clock = before.hold_clocks[0] + self.script.cues[previous].hold;
                place.visit = before.visit;
                hold_clock = place.lead_in_clock + duration;
            } else {
                hold_clock = written.start + duration.max(written.lead_in);
            }
        }
        place.hold_clocks = [hold_clock; 2];
        self.places[cue] = place;
        self.order.push(cue);
    }

    /// Of the transition by which one cue leads to another.
    fn duration_between(&self, from: usize, to: usize) -> f64 {
        let written = &self.script.cues[from];
        if written.next == Some(to) {
            return written.transition.duration;
        }
        let link = self.script.links_between(from, to).next();
        link.map_or(0.0, |(number, _)| {
            self.script.timing(Via::Link(number)).duration
        })
    }

    /// Of the cues that link to another, the first that it continues counts, or else the first.
    fn note_links(&self, cue: usize, linked_from: &mut [Option<usize>]) {
        let links = &self.script.links[self.script.cues[cue].links.clone()];
        for to in links.iter().filter_map(|link| link.to) {
            let keeps_set = |from: usize| self.script.keeps_set(from, to);
            if linked_from[to].is_none_or(|known| keeps_set(cue) && !keeps_set(known)) {
                linked_from[to] = Some(cue);
            }
        }
    }

    /// Works out the clocks of the second round. Later rounds repeat it.
    fn go_round_again(&mut self) {
        let Some(cycle) = self.lap_cycle().cloned() else {
            return;
        };
        let mut previous = self.last_of_lap();
        let mut clock = self.places[previous].hold_clocks[0];
        for cue in cycle.cues {
            let before = &self.script.cues[previous];
            clock = if self.script.keeps_set(previous, cue) {
                clock + before.length()
            } else {
                let duration = before.transition.duration;
                self.entry_clock(cue, duration) + duration
            };
            self.places[cue].hold_clocks[1] = clock;
            previous = cue;
        }
    }

    /// The part of the lap that repeats.
    fn lap_cycle(&self) -> Option<&Cycle> {
        self.cycle_through(self.last_of_lap())
    }

    pub(super) fn cycle_through(&self, cue: usize) -> Option<&Cycle> {
        Some(&self.cycles[self.places[cue].cycle?])
    }

    pub fn cycles(&self) -> &[Cycle] {
        &self.cycles
    }

    /// Where an untouched show is at a time.
    pub(super) fn locate(&self, time: f64) -> Location {
        let slack = slack(time);
        let lap = self.lap_cues();
        let cycle = self.lap_cycle();
        let Some(cycle) = cycle.filter(|_| time + slack >= self.lap()) else {
            return self.locate_among(lap, time, slack);
        };
        let repeats_from = self.start(cycle.cues[0]);
        let mut round = (time - repeats_from).div_euclid(cycle.seconds);
        let mut within = (time - repeats_from).rem_euclid(cycle.seconds);
        if within + slack >= cycle.seconds {
            round += 1.0;
            within = 0.0;
        }
        Location {
            round: round as u64,
            ..self.locate_among(lap, repeats_from + within, slack)
        }
    }

    /// The cue, on the lap or not, whose place on the lap's clock holds a time.
    pub(super) fn locate_place(&self, time: f64) -> Location {
        self.locate_among(&self.order, time, slack(time))
    }

    fn locate_among(&self, cues: &[usize], time: f64, slack: f64) -> Location {
        let begun = cues.partition_point(|cue| self.start(*cue) <= time + slack);
        let cue = cues[begun.saturating_sub(1)];
        Location {
            round: 0,
            cue,
            elapsed: (time - self.start(cue)).max(0.0),
        }
    }

    /// The time that an untouched show takes to get to a location.
    pub(super) fn time_of(&self, location: &Location) -> f64 {
        let rounds = location.round as f64 * self.later_lap().unwrap_or(0.0);
        rounds + self.start(location.cue) + location.elapsed
    }

    /// The number of a cue's set in a round of the lap.
    pub(super) fn visit(&self, cue: usize, round: u64) -> u64 {
        let sets_in_a_round = self.lap_cycle().map_or(0, |cycle| cycle.sets);
        let later_sets = round.wrapping_mul(sets_in_a_round);
        self.places[cue].visit.wrapping_add(later_sets)
    }

    /// The scene's clock as a cue's hold begins in a round of the lap.
    pub(super) fn hold_clock(&self, cue: usize, round: u64) -> f64 {
        let [first, later] = self.places[cue].hold_clocks;
        match self.lap_cycle() {
            _ if round == 0 => first,
            Some(endless) if endless.sets == 0 => first + round as f64 * endless.seconds,
            _ => later,
        }
    }

    /// The scene's clock as a cue comes into view with a set of its own, by a transition that takes
    /// `duration`.
    pub fn entry_clock(&self, cue: usize, duration: f64) -> f64 {
        let unseen = self.script.cues[cue].lead_in - duration;
        self.lead_in_clock(cue) + unseen.max(0.0)
    }

    /// The scene's clock as a cue's lead-in begins.
    pub fn lead_in_clock(&self, cue: usize) -> f64 {
        self.places[cue].lead_in_clock
    }

    /// When a cue's hold begins, on the lap's clock.
    pub fn start(&self, cue: usize) -> f64 {
        self.places[cue].start
    }

    /// When its transition ends.
    pub fn end(&self, cue: usize) -> f64 {
        self.start(cue) + self.script.cues[cue].length()
    }

    pub fn lap(&self) -> f64 {
        self.end(self.last_of_lap())
    }

    /// Seconds in each lap after the first. `None` if the lap ends on a cue that stays.
    pub fn later_lap(&self) -> Option<f64> {
        Some(self.lap_cycle()?.seconds)
    }

    /// The lap, and then the cues that are not on it.
    pub fn span(&self) -> f64 {
        self.end(self.last_placed())
    }

    pub fn last_placed(&self) -> usize {
        self.order[self.order.len() - 1]
    }

    /// All the cues, as they lie on the lap's clock.
    pub fn placed_cues(&self) -> &[usize] {
        &self.order
    }

    /// The cues of the lap, in order.
    pub fn lap_cues(&self) -> &[usize] {
        &self.order[..self.lap_count]
    }

    fn last_of_lap(&self) -> usize {
        self.order[self.lap_count - 1]
    }

    pub fn is_on_lap(&self, cue: usize) -> bool {
        self.places[cue].is_on_lap
    }

    /// Whether a cue's `next` takes the lap round again.
    pub(super) fn closes_lap(&self, cue: usize) -> bool {
        cue == self.last_of_lap()
    }

    /// Whether a cue's `next` lies straight after it on the lap's clock, or closes the lap.
    pub(super) fn runs_on(&self, cue: usize) -> bool {
        let is_placed_after = |next: usize| self.places[next].previous == Some(cue);
        self.closes_lap(cue) || self.next(cue).is_some_and(is_placed_after)
    }

    pub fn next(&self, cue: usize) -> Option<usize> {
        self.script.cues[cue].next
    }

    /// The cue that a cue's set begins with, by the script.
    pub fn first_shot(&self, cue: usize) -> usize {
        self.places[cue].first_shot
    }

    /// The first shot of the scene that leads to a cue's.
    pub fn previous_scene(&self, cue: usize) -> Option<usize> {
        let first_shot = self.first_shot(cue);
        let previous = match self.places[first_shot].previous {
            Some(previous) => previous,
            None if first_shot != 0 => 0,
            None => {
                let last = self.last_of_lap();
                (self.next(last) == Some(0)).then_some(last)?
            }
        };
        Some(self.first_shot(previous))
    }

    /// The cues that begin a scene, in the order of the file.
    pub fn scenes(&self) -> &[usize] {
        &self.scenes
    }

    /// Which of `scenes` a cue is a shot of.
    pub fn scene_number(&self, cue: usize) -> usize {
        let first_shot = self.first_shot(cue);
        self.scenes.partition_point(|scene| *scene <= first_shot) - 1
    }
}
