//! Keeps a show playing: the last good one, its clock, and whoever is touching it.

mod edits;
mod pace;
mod reload;
mod touch;

use std::ops::Range;
use std::sync::Arc;

use glam::UVec2;

use crate::anim::STEPS_PER_SECOND;
use crate::director::{FramePlan, Move, Playhead};
use crate::gpu::Gpu;
use crate::render::Request;
use crate::show::Show;

pub use edits::Edits;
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
    /// Somebody has asked for a move since the last seek.
    asked: bool,
}

fn cues_in(plan: FramePlan) -> [usize; 2] {
    [
        plan.from.cue,
        plan.crossing
            .map_or(plan.from.cue, |crossing| crossing.to.cue),
    ]
}

impl Player {
    pub fn new(show: Arc<Show>, whole: bool, time: f64, paused: bool) -> Self {
        let mut player = Self {
            playhead: Playhead::at(&show.timeline, time),
            show,
            paused,
            touch: Touch::default(),
            repeat: None,
            whole,
            wish: None,
            asked: false,
        };
        player
            .playhead
            .set_waiting(&player.show.timeline, player.show.waits);
        player
    }

    pub fn plan(&self) -> FramePlan {
        let plan = self.playhead.plan(&self.show.timeline);
        FramePlan {
            upcoming: plan.upcoming.filter(|_| self.whole),
            ..plan
        }
    }

    pub fn is_whole(&self) -> bool {
        self.whole
    }

    /// What to ask of the renderer for this moment.
    pub fn request_for(&self, gpu: &Gpu, size: UVec2) -> Request<'_> {
        Request {
            plan: self.plan(),
            hand: self.touch.hand(),
            effort: effort(gpu, !self.is_moving()),
            ..Request::at(&self.show, 0.0, size)
        }
    }

    /// Whether the picture changes as time passes. A move that was asked for plays out even while paused.
    pub fn is_moving(&self) -> bool {
        !self.paused || self.asked && self.playhead.is_moving_on_request()
    }

    pub fn tick(&mut self, seconds: f64) {
        self.touch.tick(
            seconds,
            if self.paused {
                f64::MAX
            } else {
                self.show.input.idle
            },
        );
        if !self.is_moving() {
            return;
        }
        let (timeline, before) = (&self.show.timeline, self.plan());
        let mut playhead = self.playhead.clone();
        playhead.advance(timeline, seconds);
        match self.repeat.clone() {
            Some(stretch) if !stretch.contains(&(before.clock.time + seconds)) => {
                self.seek(stretch.start)
            }
            _ if self.whole
                || cues_in(playhead.plan(timeline))
                    .iter()
                    .all(|cue| cues_in(before).contains(cue)) =>
            {
                self.playhead = playhead
            }
            _ => {}
        }
    }

    pub fn request(&mut self, wish: Move) {
        (self.repeat, self.asked) = (None, true);
        if self.whole {
            self.playhead.request(&self.show.timeline, wish)
        } else {
            self.wish = Some(wish)
        }
    }

    /// Goes to a time of the first lap, as an export would show it.
    pub fn seek(&mut self, time: f64) {
        if self.whole {
            (self.playhead, self.asked) = (Playhead::at(&self.show.timeline, time), false);
            self.playhead.set_waiting(
                &self.show.timeline,
                self.show.waits && self.repeat.is_none(),
            );
        }
    }

    /// Pauses, and moves by whole sixtieths of a second.
    pub fn step(&mut self, frames: f64) {
        let time =
            ((self.plan().clock.time * STEPS_PER_SECOND).round() + frames) / STEPS_PER_SECOND;
        self.paused = true;
        self.seek(if self.show.timeline.looped {
            time.rem_euclid(self.show.timeline.lap())
        } else {
            time
        });
    }

    /// Takes a reloaded show. Each cue is found again by its scene, the nearest such if there are several.
    pub fn swap(&mut self, show: Arc<Show>) {
        let old = std::mem::replace(&mut self.show, show.clone());
        let find = |cue: usize| {
            let same =
                (0..show.cues.len()).filter(|new| show.scene(*new).path == old.scene(cue).path);
            same.min_by_key(|new| new.abs_diff(cue))
                .unwrap_or(cue.min(show.cues.len() - 1))
        };
        self.playhead.carry_over(&show.timeline, find);
        self.playhead
            .set_waiting(&show.timeline, show.waits && self.repeat.is_none());
        self.whole = true;
        if let Some(wish) = self.wish.take() {
            self.request(wish);
        }
    }
}
