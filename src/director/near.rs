//! The cues that are near: on screen, or able to be soon.

use super::playhead::{Move, Playhead};
use super::timeline::Timeline;
use crate::limits;

impl Playhead {
    /// Each once, the soonest first.
    pub fn near_cues(&self, timeline: &Timeline) -> Vec<usize> {
        self.cues_along(timeline, limits::READY_CUES)
    }

    /// The same by the likeliest way on alone, which is the script's unless it has none.
    pub fn likeliest_cues(&self, timeline: &Timeline) -> Vec<usize> {
        self.cues_along(timeline, 1)
    }

    fn cues_along(&self, timeline: &Timeline, ways: usize) -> Vec<usize> {
        let plan = self.plan(timeline);
        let mut near = plan.cues_on_screen();
        let upcoming = plan.upcoming_shots().take(ways);
        for shot in [plan.last_shot()].into_iter().chain(upcoming) {
            for cue in self.cues_on_from(timeline, shot.cue, shot.elapsed) {
                if !near.contains(&cue) {
                    near.push(cue);
                }
            }
        }
        near
    }

    /// A cue, the shot whose transition a click takes, and those that the script soon goes on to.
    fn cues_on_from(&self, timeline: &Timeline, mut cue: usize, elapsed: f64) -> Vec<usize> {
        let script = &timeline.script;
        let mut cues = vec![cue];
        cues.extend(script.way_out(cue));
        let mut hold_begins_in = -elapsed;
        while cues.len() < limits::NEAR_CUES
            && !(script.cues[cue].waits && self.may_wait)
            && hold_begins_in + script.cues[cue].hold < limits::NEAR_SECONDS
            && let Some(next) = timeline.next(cue)
        {
            hold_begins_in += script.cues[cue].length();
            cue = next;
            cues.push(cue);
        }
        cues
    }

    /// The cue that a move would lead to, if it were asked for now.
    pub fn destination(&self, timeline: &Timeline, wish: Move) -> Option<usize> {
        let mut arrived = self.clone();
        arrived.cue = self.plan(timeline).last_shot().cue;
        Some(arrived.departure_for(timeline, wish)?.to)
    }
}
