//! A show that is playing.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use glam::UVec2;

use super::controls::Controls;
use super::listening::Listening;
use super::pace::effort;
use super::soundtrack::Score;
use super::touch::Touch;
use super::wings::Wings;
use crate::anim::{STEP, STEPS_PER_SECOND, Sources};
use crate::director::{FramePlan, Move, Playhead, Reload, Timeline};
use crate::gpu::Gpu;
use crate::render::Request;
use crate::show::{Setting, Show};
use crate::sound::{Excerpt, Recording};

/// What a time in a seek means.
type Locate = fn(&Timeline, f64) -> Playhead;

/// The latest seek and move whose cues are not ready. The seek goes first.
#[derive(Default)]
pub(super) struct Waiting {
    pub seek: Option<(f64, Locate)>,
    pub wish: Option<Move>,
    /// The cues that are waited for.
    pub cues: Vec<usize>,
    pub is_seek_refused: bool,
}

pub struct Player {
    pub show: Arc<Show>,
    /// Where the show's values come from, for those that have changed since it was loaded.
    pub sources: Arc<Sources>,
    pub paused: bool,
    pub touch: Touch,
    pub controls: Controls,
    listening: Listening,
    /// Seconds since somebody was last there.
    pub(super) alone_for: f64,
    /// What links have set, by each signal's name.
    pub(super) set_by_links: BTreeMap<String, Setting>,
    /// The sounds of links that have been followed, until somebody plays them.
    pub(super) struck: Vec<Arc<Recording>>,
    /// A stretch of the lap that is played over and over.
    pub repeat: Option<Range<f64>>,
    pub(super) playhead: Playhead,
    /// Until every cue has loaded, the show stays with those that have.
    is_whole: bool,
    pub wings: Wings,
    pub(super) waiting: Waiting,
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
            controls: Controls::default(),
            listening: Listening::default(),
            alone_for: f64::INFINITY,
            set_by_links: BTreeMap::new(),
            struck: Vec::new(),
            repeat: None,
            wings: Wings::default(),
            waiting: Waiting::default(),
            has_been_asked: false,
        };
        player.update_waiting();
        player.resume();
        player
    }

    fn update_waiting(&mut self) {
        let may_wait = self.repeat.is_none();
        self.playhead.allow_waiting(&self.show.timeline, may_wait);
    }

    pub fn plan(&self) -> FramePlan {
        let mut plan = self.playhead.plan(&self.show.timeline);
        for upcoming in &mut plan.upcoming {
            upcoming.take_if(|shot| !self.is_whole || !self.wings.is_ready(shot.cue));
        }
        plan
    }

    /// What to ask of the renderer for this moment.
    pub fn request_for(&self, gpu: &Gpu, size: UVec2) -> Request<'_> {
        Request {
            sources: &self.sources,
            live: &self.controls.live,
            visitor: self.touch.visitor(),
            effort: effort(gpu, !self.is_moving()),
            ..Request::of(&self.show, self.plan(), size)
        }
    }

    /// What to mix the sound from, for an output of this size.
    pub fn score(&self, size: UVec2) -> Score {
        let picture = self.show.picture_size(size.max(UVec2::ONE)).as_vec2();
        Score {
            show: self.show.clone(),
            sources: self.sources.clone(),
            live: self.controls.live.clone(),
            playhead: self.playhead.clone(),
            is_paused: self.paused,
            aspect: picture.x / picture.y,
        }
    }

    pub fn take_struck(&mut self) -> Vec<Arc<Recording>> {
        std::mem::take(&mut self.struck)
    }

    fn strike_followed_link(&mut self) {
        if let Some(link) = self.playhead.take_followed() {
            self.struck.extend(self.show.link_sounds[link].clone());
        }
    }

    /// Takes the latest of the live input.
    pub fn hear(&mut self, input: Option<Arc<Excerpt>>) {
        let live = self.controls.live_mut();
        self.listening.hear(&self.show, input, live);
    }

    /// Whether every cue has loaded.
    pub fn is_whole(&self) -> bool {
        self.is_whole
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
        self.controls.tick(seconds);
        self.listening.tick(seconds);
        self.alone_for += seconds;
        self.update_presence();
        if self.touch.is_down() {
            self.notice();
        }
        if self.is_moving() {
            self.advance(seconds);
        }
        self.resume();
    }

    /// The script keeps its time even if a cue is not ready, and that cue's first frame is late.
    fn advance(&mut self, seconds: f64) {
        if let Some(stretch) = &self.repeat
            && !stretch.contains(&(self.plan().lap.time + seconds))
        {
            self.seek(stretch.start);
            return;
        }
        let mut advanced = self.playhead.clone();
        advanced.advance(&self.show.timeline, seconds);
        self.take_if_it_can_be_drawn(advanced);
        if !self.paused && self.repeat.is_none() && self.is_whole {
            let mut counted = self.playhead.clone();
            counted.count_idle(&self.show.timeline, seconds);
            self.take_if_it_can_be_drawn(counted);
            self.undo_links_if_deserted();
        }
    }

    /// A refused cue that is on screen already must be able to leave.
    fn take_if_it_can_be_drawn(&mut self, playhead: Playhead) {
        let on_screen = self.plan().cues_on_screen();
        let can_be_drawn = |cue: usize| {
            let is_barred = self.wings.is_refused(cue) && !on_screen.contains(&cue);
            self.show.loaded(cue).is_ok() && !is_barred
        };
        let mut shots = playhead.plan(&self.show.timeline).shots();
        if shots.all(|shot| can_be_drawn(shot.cue)) {
            self.playhead = playhead;
            self.strike_followed_link();
        }
    }

    /// While paused, takes a move that was asked for to its end at once.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    pub fn finish_move(&mut self) {
        while self.paused
            && self.is_moving()
            && let Some(crossing) = self.plan().crossing
        {
            let left = crossing.duration * (1.0 - crossing.fraction);
            self.playhead.advance(&self.show.timeline, left + STEP);
        }
    }

    /// Somebody is there, so links with `idle` begin to count again.
    pub fn notice(&mut self) {
        self.playhead.touch();
        self.alone_for = 0.0;
        self.update_presence();
    }

    fn update_presence(&mut self) {
        let is_present = self.alone_for <= self.show.input.idle;
        if is_present != self.controls.live.is_present {
            self.controls.live_mut().is_present = is_present;
        }
    }

    pub fn request(&mut self, wish: Move) {
        self.notice();
        self.repeat = None;
        self.update_waiting();
        self.waiting.wish = Some(wish);
        self.waiting.cues.clear();
        self.resume();
    }

    pub(super) fn begin_move(&mut self, wish: Move) {
        self.has_been_asked = true;
        self.playhead.request(&self.show.timeline, wish);
        self.strike_followed_link();
    }

    /// Advances for a click or a tap.
    pub(super) fn click_on(&mut self) {
        self.struck.extend(self.show.click_sound.clone());
        self.request(Move::Next);
    }

    /// Fades to a scene by its number, from 0. Shots that `continue` have none.
    pub fn go_to_scene(&mut self, number: usize) {
        if let Some(&cue) = self.show.timeline.scenes().get(number) {
            self.request(Move::Jump(cue));
        }
    }

    /// Whether a click on no link advances now. In a transition, both cues must allow it, and it
    /// must not have been meant for an object that is only coming into view.
    pub fn may_click(&self) -> bool {
        let plan = self.plan();
        let links_are_coming = plan
            .crossing
            .is_some_and(|crossing| !self.show.object_links(crossing.to.cue).is_empty());
        !links_are_coming && plan.shots().all(|shot| self.show.cues[shot.cue].click)
    }

    /// Goes to a time on the lap's clock. Within the first lap, it is what an export would show.
    pub fn seek(&mut self, time: f64) {
        self.seek_by(time, Playhead::placed);
    }

    /// Goes to a time as an export counts it, round after round of the lap.
    pub fn seek_in_lap(&mut self, time: f64) {
        self.seek_by(time, Playhead::at);
    }

    fn seek_by(&mut self, time: f64, locate: Locate) {
        self.waiting = Waiting {
            seek: Some((time, locate)),
            ..Waiting::default()
        };
        self.resume();
    }

    pub(super) fn go_on_from(&mut self, playhead: Playhead) {
        self.playhead = playhead;
        self.has_been_asked = false;
        self.playhead.touch();
        self.update_waiting();
    }

    /// Pauses, and moves by whole sixtieths of a second.
    pub fn step(&mut self, frames: f64) {
        self.paused = true;
        let timeline = &self.show.timeline;
        let plan = self.plan();
        let cue = plan.from.cue;
        let frame = (plan.lap.time * STEPS_PER_SECOND).round() + frames;
        let time = frame / STEPS_PER_SECOND;
        if timeline.next(cue).is_none() && time >= timeline.start(cue) {
            // It stays for ever, whatever lies after it on the lap's clock.
            self.go_on_from(Playhead::within(timeline, cue, time - timeline.start(cue)));
        } else if timeline.is_on_lap(cue) && timeline.later_lap().is_some() {
            self.seek(time.rem_euclid(timeline.lap()));
        } else if timeline.next(timeline.last_placed()).is_some() {
            self.seek(time.rem_euclid(timeline.span()));
        } else {
            self.seek(time);
        }
    }

    /// Takes a reloaded show.
    pub fn swap(&mut self, show: Arc<Show>) {
        let reload = Reload {
            old: &self.show.timeline,
            new: &show.timeline,
            find: &|cue: usize| find_again(&self.show, &show, cue),
        };
        self.playhead.carry_over(&reload);
        let cue = self.playhead.plan(&show.timeline).last_shot().cue;
        self.waiting.wish = self.waiting.wish.map(|wish| reload.carry(wish, cue));
        for awaited in &mut self.waiting.cues {
            *awaited = find_again(&self.show, &show, *awaited);
        }
        self.is_whole = show.is_fully_loaded();
        self.controls.carry_over(&self.show, &show);
        self.show = show;
        self.strike_followed_link();
        self.sources = Arc::default();
        let near = self.near_cues();
        self.wings.take_show(&self.show, near);
        self.resume();
    }
}

/// A cue's number in the reloaded show. It keeps its number if the show has the same scenes in the
/// same order and its name has not moved. Otherwise it is the nearest with its name, or else its
/// scene.
pub(super) fn find_again(old: &Show, new: &Show, cue: usize) -> usize {
    let sought = &old.cues[cue];
    let camera_of = |show: &Show, cue: usize| Some(show.loaded(cue).ok()?.camera);
    let is_in_place = new.cues.len() == old.cues.len()
        && (old.cues.iter().zip(&new.cues)).all(|(a, b)| a.scene_path == b.scene_path);
    let likeness = |number: usize| {
        let candidate = &new.cues[number];
        let has_had_the_name = is_in_place && old.cues[number].name == sought.name;
        let has_the_name = candidate.name == sought.name && (number == cue || !has_had_the_name);
        (
            has_the_name,
            candidate.scene_path == sought.scene_path,
            is_in_place || camera_of(new, number) == camera_of(old, cue),
            Reverse(number.abs_diff(cue)),
        )
    };
    let best = (0..new.cues.len()).max_by_key(|number| likeness(*number));
    match best.map(|number| (number, likeness(number))) {
        Some((number, (true, ..) | (_, true, ..))) => number,
        _ => cue.min(new.cues.len() - 1),
    }
}
