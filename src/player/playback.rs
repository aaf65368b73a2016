//! A show that is playing.

use std::ops::Range;
use std::sync::Arc;

use glam::UVec2;

use super::pace::effort;
use super::touch::Touch;
use crate::anim::{STEPS_PER_SECOND, Sources};
use crate::director::{FramePlan, Move, Playhead};
use crate::gpu::Gpu;
use crate::render::Request;
use crate::show::Show;

pub struct Player {
    pub show: Arc<Show>,
    /// Where the show's values come from, for those that have changed since it was loaded.
    pub sources: Arc<Sources>,
    pub paused: bool,
    pub touch: Touch,
    /// A stretch of the lap that is played over and over.
    pub repeat: Option<Range<f64>>,
    playhead: Playhead,
    /// Until every cue has loaded, the show stays with those that have, and keeps the latest move
    /// and seek for later.
    is_whole: bool,
    postponed: Option<Move>,
    postponed_seek: Option<f64>,
    /// Somebody has asked for a move since the last seek.
    has_been_asked: bool,
}

impl Player {
    pub fn new(show: Arc<Show>, time: f64, paused: bool) -> Self {
        let mut player = Self {
            playhead: Playhead::at(&show.timeline, time),
            is_whole: show.is_fully_loaded(),
            show,
            sources: Arc::default(),
            paused,
            touch: Touch::default(),
            repeat: None,
            postponed: None,
            postponed_seek: None,
            has_been_asked: false,
        };
        player.update_waiting();
        player
    }

    fn update_waiting(&mut self) {
        let waits = self.show.waits && self.repeat.is_none();
        self.playhead.set_waiting(&self.show.timeline, waits);
    }

    pub fn plan(&self) -> FramePlan {
        let mut plan = self.playhead.plan(&self.show.timeline);
        if !self.is_whole {
            plan.upcoming = None;
        }
        plan
    }

    pub fn is_fully_loaded(&self) -> bool {
        self.is_whole
    }

    /// What to ask of the renderer for this moment.
    pub fn request_for(&self, gpu: &Gpu, size: UVec2) -> Request<'_> {
        Request {
            sources: &self.sources,
            plan: self.plan(),
            visitor: self.touch.visitor(),
            effort: effort(gpu, !self.is_moving()),
            ..Request::at(&self.show, 0.0, size)
        }
    }

    /// Whether the picture changes as time passes. A move that was asked for plays out even while
    /// paused.
    pub fn is_moving(&self) -> bool {
        !self.paused || (self.has_been_asked && self.playhead.is_moving_on_request())
    }

    pub fn tick(&mut self, seconds: f64) {
        let patience = if self.paused {
            f64::MAX
        } else {
            self.show.input.idle
        };
        self.touch.tick(seconds, patience);
        if !self.is_moving() {
            return;
        }
        if let Some(stretch) = &self.repeat
            && !stretch.contains(&(self.plan().lap.time + seconds))
        {
            self.seek(stretch.start);
            return;
        }
        let timeline = &self.show.timeline;
        let mut advanced = self.playhead.clone();
        advanced.advance(timeline, seconds);
        let mut shots = advanced.plan(timeline).shots();
        if shots.all(|shot| self.show.cues[shot.cue].loaded.is_some()) {
            self.playhead = advanced;
        }
    }

    pub fn request(&mut self, wish: Move) {
        self.repeat = None;
        self.has_been_asked = true;
        if self.is_whole {
            self.playhead.request(&self.show.timeline, wish);
        } else {
            self.postponed = Some(wish);
        }
    }

    /// Goes to a time of the first lap, as an export would show it.
    pub fn seek(&mut self, time: f64) {
        if self.is_whole {
            self.playhead = Playhead::at(&self.show.timeline, time);
            self.has_been_asked = false;
            self.update_waiting();
        } else {
            self.postponed = None;
            self.postponed_seek = Some(time);
        }
    }

    /// Pauses, and moves by whole sixtieths of a second.
    pub fn step(&mut self, frames: f64) {
        let frame = (self.plan().lap.time * STEPS_PER_SECOND).round() + frames;
        let mut time = frame / STEPS_PER_SECOND;
        if self.show.timeline.looped {
            time = time.rem_euclid(self.show.timeline.lap());
        }
        self.paused = true;
        self.seek(time);
    }

    /// Takes a reloaded show. Each cue is found again by its scene, the nearest such if there are
    /// several.
    pub fn swap(&mut self, show: Arc<Show>) {
        let find = |old: usize| {
            let scene = &self.show.cues[old].scene_path;
            let same = (0..show.cues.len()).filter(|new| show.cues[*new].scene_path == *scene);
            let nearest = same.min_by_key(|new| new.abs_diff(old));
            nearest.unwrap_or(old.min(show.cues.len() - 1))
        };
        self.playhead.carry_over(&show.timeline, find);
        self.is_whole = show.is_fully_loaded();
        self.show = show;
        self.sources = Arc::default();
        self.update_waiting();
        if let Some(time) = self.postponed_seek.take() {
            self.seek(time);
        }
        if let Some(wish) = self.postponed.take() {
            self.request(wish);
        }
    }
}
