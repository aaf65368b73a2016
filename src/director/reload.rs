//! Keeps a playhead's place when its show is loaded again.

use super::playhead::{Departure, Move, Playhead};
use super::script::Via;
use super::timeline::Timeline;

/// A show's timeline before and after an edit.
pub struct Reload<'a> {
    pub old: &'a Timeline,
    pub new: &'a Timeline,
    /// Gives each old cue's new number.
    pub find: &'a dyn Fn(usize) -> usize,
}

impl Reload<'_> {
    /// The same wish in the new show. One for a link that has gone still leads where that did.
    pub fn carry(&self, wish: Move, cue: usize) -> Move {
        match wish {
            Move::Next | Move::Back => wish,
            Move::Jump(to) => Move::Jump((self.find)(to)),
            Move::Link(link) => match self.link(link, cue) {
                Some(link) => Move::Link(link),
                None => Move::Jump(self.old.script.links[link].to.map_or(cue, self.find)),
            },
        }
    }

    /// An old link among those of a new cue.
    fn link(&self, old: usize, cue: usize) -> Option<usize> {
        let old = &self.old.script.links[old];
        let new = self.new.script.link_for(cue, &old.trigger)?;
        (self.new.script.links[new].to == old.to.map(self.find)).then_some(new)
    }

    /// A move that is under way goes on to the same cue. If its transition has gone, a cross-fade
    /// takes over at the same pace.
    fn departure(&self, old: Departure, cue: usize) -> Departure {
        let script = &self.new.script;
        let to = (self.find)(old.to);
        let via = match old.via {
            Via::Cue(shot) => {
                let shot = (self.find)(shot);
                let is_of_this_scene = script.cues[shot].scene == script.cues[cue].scene;
                let still_leads_there = script.cues[shot].next == Some(to);
                (is_of_this_scene && still_leads_there).then_some(Via::Cue(shot))
            }
            Via::Link(link) => self.link(link, cue).map(|link| script.via_link(link)),
            Via::CrossFade => None,
        };
        match via {
            Some(via) if via != Via::CrossFade => Departure {
                to,
                via,
                timing: script.timing(via),
                ..old
            },
            _ => Departure {
                to,
                via: Via::CrossFade,
                ..old
            },
        }
    }
}

impl Playhead {
    pub fn carry_over(&mut self, reload: &Reload<'_>) {
        let Reload { old, new, find } = *reload;
        let under_way = self.departure(old);
        let was_staying = self.stays(old);
        let old_cue = self.cue;
        self.cue = find(old_cue);
        self.hold_clock = match self.round {
            // A show that has followed its script goes on showing what an export does.
            Some(round) => new.hold_clock(self.cue, round),
            None => {
                let start = |timeline: &Timeline, cue: usize| {
                    timeline.lead_in_clock(timeline.first_shot(cue))
                };
                (self.hold_clock + start(new, self.cue) - start(old, old_cue)).max(0.0)
            }
        };
        self.idle.carry_over(find);

        let under_way = under_way.map(|departure| reload.departure(departure, self.cue));
        let arriving_in = under_way.map_or(self.cue, |departure| departure.to);
        self.queued = self.queued.map(|wish| reload.carry(wish, arriving_in));
        let has_lost_its_way = under_way.is_some_and(|departure| departure.via == Via::CrossFade);
        if self.asked.is_some() || has_lost_its_way {
            self.asked = under_way;
        }
        self.keep_moving(new, under_way, was_staying);
        self.advance(new, 0.0);
    }
}
