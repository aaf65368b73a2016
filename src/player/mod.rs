//! Keeps a show playing: the last good one, its clock, and whoever is touching it.

mod pace;
mod reload;
mod touch;

use std::ops::Range;
use std::sync::Arc;

use crate::director::{FramePlan, Move, Playhead};
use crate::show::Show;

pub use pace::{Scaler, effort};
pub use reload::{Change, News, Reloader};
pub use touch::Touch;

pub struct Player {
    pub show: Arc<Show>,
    playhead: Playhead,
    pub paused: bool,
    pub touch: Touch,
    /// A stretch of the lap that is played over and over.
    pub repeat: Option<Range<f64>>,
    /// Until every cue has loaded, the show stays with those that have, and keeps the latest wish for later.
    whole: bool,
    wish: Option<Move>,
}

fn cues_in(plan: FramePlan) -> [usize; 2] {
    [plan.from.cue, plan.crossing.map_or(plan.from.cue, |crossing| crossing.to.cue)]
}

impl Player {
    pub fn new(show: Arc<Show>, whole: bool, time: f64, paused: bool) -> Self {
        let mut player = Self { playhead: Playhead::at(&show.timeline, time), show, paused, touch: Touch::default(), repeat: None, whole, wish: None };
        player.playhead.set_waiting(&player.show.timeline, player.show.waits);
        player
    }

    pub fn plan(&self) -> FramePlan {
        let plan = self.playhead.plan(&self.show.timeline);
        FramePlan { upcoming: plan.upcoming.filter(|_| self.whole), ..plan }
    }

    /// Whether the picture changes as time passes. A move that was asked for plays out even while paused.
    pub fn is_moving(&self) -> bool {
        !self.paused || self.playhead.is_moving_on_request()
    }

    pub fn tick(&mut self, seconds: f64) {
        self.touch.tick(seconds, if self.paused { f64::MAX } else { self.show.input.idle });
        if !self.is_moving() {
            return;
        }
        let (timeline, before) = (&self.show.timeline, self.plan());
        let mut playhead = self.playhead.clone();
        playhead.advance(timeline, seconds);
        match self.repeat.clone() {
            Some(stretch) if !stretch.contains(&(before.clock.time + seconds)) => self.seek(stretch.start),
            _ if self.whole || cues_in(playhead.plan(timeline)).iter().all(|cue| cues_in(before).contains(cue)) => self.playhead = playhead,
            _ => {}
        }
    }

    pub fn request(&mut self, wish: Move) {
        self.repeat = None;
        if self.whole { self.playhead.request(&self.show.timeline, wish) } else { self.wish = Some(wish) }
    }

    /// Goes to a time of the first lap, as an export would show it.
    pub fn seek(&mut self, time: f64) {
        if self.whole {
            self.playhead = Playhead::at(&self.show.timeline, time);
            self.playhead.set_waiting(&self.show.timeline, self.show.waits && self.repeat.is_none());
        }
    }

    /// Takes a reloaded show. Each cue is found again by its scene, the nearest such if there are several.
    pub fn swap(&mut self, show: Arc<Show>) {
        let old = std::mem::replace(&mut self.show, show.clone());
        let find = |cue: usize| {
            let same = (0..show.cues.len()).filter(|new| show.scene(*new).path == old.scene(cue).path);
            same.min_by_key(|new| new.abs_diff(cue)).unwrap_or(cue.min(show.cues.len() - 1))
        };
        self.playhead.carry_over(&show.timeline, find);
        self.playhead.set_waiting(&show.timeline, show.waits && self.repeat.is_none());
        self.whole = true;
        if let Some(wish) = self.wish.take() {
            self.request(wish);
        }
    }
}
