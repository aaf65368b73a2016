//! What a show says of its cues' times and of the ways between them, as plain data.

use std::ops::Range;

use crate::anim::Ease;

/// Of a transition. The default is a cut.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Timing {
    pub duration: f64,
    pub ease: Ease,
}

impl Timing {
    /// For going back, for jumps, and for links that name no transition. Its ease is smoothstep.
    pub const CROSS_FADE: Self = Self {
        duration: 0.6,
        ease: Ease::Bezier([1.0 / 3.0, 0.0, 2.0 / 3.0, 1.0]),
    };
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cue {
    /// The same number for all cues of one scene file.
    pub scene: usize,
    pub hold: f64,
    /// Leads to `next`.
    pub transition: Timing,
    /// With none, it stays for ever.
    pub next: Option<usize>,
    /// In a window, it stays until asked.
    pub waits: bool,
    /// It keeps the set of a cue of the same scene that leads to it.
    pub continues: bool,
    /// The scene's clock as it comes into view.
    pub start: f64,
    /// The least seconds that its scene has run when its hold begins.
    pub lead_in: f64,
    /// Its own, among the script's.
    pub links: Range<usize>,
}

impl Cue {
    /// From the start of its hold to that of the next cue's.
    pub fn length(&self) -> f64 {
        match self.next {
            Some(_) => self.hold + self.transition.duration,
            None => self.hold,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Trigger {
    /// A click on the object with this name, or on its children.
    Object(String),
    /// In lower case.
    Key(String),
    /// Seconds without a touch.
    Idle(f64),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub trigger: Trigger,
    /// `None` if it only sets signals.
    pub to: Option<usize>,
    /// `None` for a cross-fade.
    pub transition: Option<Timing>,
}

/// Whose transition a move takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Via {
    Cue(usize),
    Link(usize),
    CrossFade,
}

/// It has at least one cue.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    pub cues: Vec<Cue>,
    pub links: Vec<Link>,
    /// The links that hold in every cue.
    pub shared_links: Range<usize>,
}

impl Script {
    /// The links that hold in a cue, with their numbers. Its own come first.
    pub fn links_in(&self, cue: usize) -> impl Iterator<Item = (usize, &Link)> {
        let numbers = self.cues[cue].links.clone();
        let numbers = numbers.chain(self.shared_links.clone());
        numbers.map(|number| (number, &self.links[number]))
    }

    /// Those of them that lead to another cue.
    pub fn links_between(&self, from: usize, to: usize) -> impl Iterator<Item = (usize, &Link)> {
        self.links_in(from)
            .filter(move |(_, link)| link.to == Some(to))
    }

    pub fn holds_in(&self, link: usize, cue: usize) -> bool {
        self.cues[cue].links.contains(&link) || self.shared_links.contains(&link)
    }

    /// The first link that holds in a cue and has this trigger.
    pub fn link_for(&self, cue: usize, trigger: &Trigger) -> Option<usize> {
        let found = self
            .links_in(cue)
            .find(|(_, link)| link.trigger == *trigger);
        found.map(|(number, _)| number)
    }

    /// Whether a move between two cues is one between two shots of one set.
    pub fn keeps_set(&self, from: usize, to: usize) -> bool {
        self.cues[to].continues && self.cues[to].scene == self.cues[from].scene
    }

    /// The shot whose `next` is another scene, going on from a cue. `None` if its shots end, or go
    /// round for ever.
    pub fn way_out(&self, cue: usize) -> Option<usize> {
        let mut shot = cue;
        for _ in &self.cues {
            let next = self.cues[shot].next?;
            if !self.keeps_set(shot, next) {
                return Some(shot);
            }
            shot = next;
        }
        None
    }

    pub fn via_link(&self, link: usize) -> Via {
        match self.links[link].transition {
            Some(_) => Via::Link(link),
            None => Via::CrossFade,
        }
    }

    pub fn timing(&self, via: Via) -> Timing {
        match via {
            Via::Cue(cue) => self.cues[cue].transition,
            Via::Link(link) => self.links[link].transition.unwrap_or(Timing::CROSS_FADE),
            Via::CrossFade => Timing::CROSS_FADE,
        }
    }
}
