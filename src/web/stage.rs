//! A show on a screen: its frames, and what pointers and keys do to it.

use std::sync::Arc;

use glam::{UVec2, Vec2};

use super::news::Status;
use super::orders::Pointer;
use super::screen::Screen;
use crate::diagnostic::Result;
use crate::player::{Command, GestureTracker, Key, Picks, Player, PointerArea, Scaler, fade_menu};
use crate::render::{self, Copies, Request};
use crate::show::{self, Show};

pub struct Stage {
    pub player: Player,
    pub is_menu_open: bool,
    menu_amount: f64,
    pointer: GestureTracker,
    picks: Picks,
    scaler: Scaler,
    copies: Copies,
    copies_due_in: f64,
    captions: Vec<String>,
    /// The latest seek, and the latest whose picture has been drawn.
    pub seek: u32,
    pub shown_seek: Option<u32>,
}

impl Stage {
    pub fn new(show: Arc<Show>, time: f64, is_paused: bool, scale: Option<f32>) -> Self {
        Self {
            player: Player::new(show, time, is_paused),
            is_menu_open: false,
            menu_amount: 0.0,
            pointer: GestureTracker::default(),
            picks: Picks::default(),
            scaler: Scaler::new(scale),
            copies: Copies::default(),
            copies_due_in: 0.0,
            captions: Vec::new(),
            seek: 0,
            shown_seek: None,
        }
    }

    /// The clocks start with the first picture.
    pub fn tick(&mut self, seconds: f64, reduces_motion: bool) {
        let seconds = self.shown_seek.map_or(0.0, |_| seconds);
        self.player.tick(seconds);
        if reduces_motion {
            self.player.finish_move();
        }
        self.menu_amount = fade_menu(self.menu_amount, self.is_menu_open, seconds);
        self.copies_due_in -= seconds;
    }

    /// `size` is the element's.
    pub fn point(&mut self, pointer: &Pointer, size: Vec2) {
        let area = PointerArea {
            size,
            is_covered: self.is_menu_open,
            earliest: pointer.time,
            latest: pointer.time,
        };
        for gesture in self.pointer.gestures(pointer.event(), &area) {
            gesture.apply(&mut self.player, &mut self.picks);
        }
        self.picks.cursor = self.pointer.cursor(&area);
    }

    /// Returns what is left for the page to do.
    pub fn press(&mut self, key: &Key) -> Option<&'static str> {
        const CLOSE_MENU: &str = "back";
        let player = &mut self.player;
        player.notice();
        if key.link_name().is_some_and(|name| player.follow_key(name)) {
            return Some(CLOSE_MENU);
        }
        if !player.show.input.keys && !self.is_menu_open {
            return None;
        }
        match key.command()? {
            Command::Mute => Some("mute"),
            Command::Menu => Some("menu"),
            Command::Fullscreen => Some("fullscreen"),
            Command::Back => Some(CLOSE_MENU),
            command => command.apply(player).then_some(CLOSE_MENU),
        }
    }

    /// Whether a picture is owed even if nobody can see it.
    pub fn owes_a_picture(&self) -> bool {
        let can_show_it = self.shown_seek.is_none() || !self.player.is_waiting_to_seek();
        self.shown_seek != Some(self.seek) && can_show_it
    }

    /// Whether the next frame would differ from the last, with no new order.
    pub fn is_moving(&self, screen: &Screen) -> bool {
        self.player.is_moving()
            || screen.renderer.is_behind()
            || self.picks.is_busy()
            || self.player.touch.is_lingering()
            || self.player.controls.is_lingering()
            || self.menu_amount != f64::from(self.is_menu_open)
    }

    /// `seconds` lie between two frames that followed one another with no rest.
    pub fn note_pace(&mut self, seconds: f64, wanted: f64) {
        if self.player.is_moving() {
            self.scaler.note(seconds.min(1.0), wanted);
        }
    }

    fn scale(&self) -> f32 {
        self.scaler.scale(!self.player.is_moving())
    }

    pub fn draw(&mut self, screen: &mut Screen, size: UVec2) -> Result<()> {
        // A copy that is not back yet is taken before a later frame.
        let _ = self.copies.poll()?;
        self.picks.poll(&mut self.player)?;
        let recorded = self.record(screen, size);
        screen.renderer.recorder.end_frame();

        self.player.touch.note_frame();
        self.player.controls.note_frame();
        // A picture that moves on never waits for its simulations.
        let is_settled = self.player.is_moving() || !screen.renderer.is_behind();
        if is_settled || recorded.is_err() {
            self.shown_seek = Some(if self.player.is_waiting_to_seek() {
                self.shown_seek.unwrap_or(0)
            } else {
                self.seek
            });
        }
        recorded
    }

    fn record(&mut self, screen: &mut Screen, size: UVec2) -> Result<()> {
        let show = &self.player.show;
        let request = Request {
            scale: self.scale(),
            menu: self.menu_amount,
            ..self.player.request_for(screen.gpu(), size)
        };
        let picture = screen.renderer.draw(&request)?;
        let view = screen.acquire(size)?;
        let renderer = &mut screen.renderer;
        render::present(&mut renderer.recorder, &show.tools, &picture, &view)?;
        self.captions = show::captions(&renderer.conditions(&request), &request.plan);
        if self.copies_due_in <= 0.0 {
            let bytes = renderer.copy_fields(&request, &mut self.copies);
            self.copies_due_in = Copies::seconds_after(bytes);
        }
        self.picks.ask(renderer, show, &request)
    }

    /// Makes anew what was on the device before this screen's.
    pub fn move_to(&mut self, screen: &mut Screen) {
        screen.renderer.restore_fields(&mut self.copies);
        self.picks.ask_again();
        self.player.play_on(screen.gpu());
    }

    pub fn status(&self) -> Status {
        let plan = self.player.plan();
        let timeline = &self.player.show.timeline;
        let crossing = plan.crossing;
        Status {
            time: plan.lap.time,
            is_paused: self.player.paused,
            cue: plan.main_shot().cue,
            scene: timeline.scene_number(plan.from.cue),
            toward: crossing.map(|it| (timeline.scene_number(it.to.cue), it.progress)),
            is_over_link: self.picks.is_over_link,
            scale: self.scale(),
            captions: self.captions.clone(),
        }
    }
}
