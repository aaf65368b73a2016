//! Runs what lies over the show, before the show is drawn, so that each edit is in the same frame.

use std::time::Duration;

use egui::{Event, Key, Ui};
use glam::UVec2;

use super::state::Session;
use crate::app::help;
use crate::director::Move;

impl Session {
    /// Takes all the input that has come, and then runs once more, to show what that has done.
    pub(super) fn run_interface(&mut self) {
        while self.input.is_ready(self.holds_edits()) {
            let events = match self.input.take_key() {
                Some(key) => {
                    self.key(&key);
                    Vec::new()
                }
                None => self.input.take_events(),
            };
            self.pass_on_edits();
            self.run_pass(events);
            self.pass_on_edits();
        }
        let before = self.what_the_interface_changes();
        self.run_pass(Vec::new());
        self.pass_on_edits();
        if self.what_the_interface_changes() != before {
            self.want_frame(Duration::ZERO);
        }
    }

    /// After a change of structure, the next click waits until the show has that too.
    fn holds_edits(&self) -> bool {
        self.inspector.editor.is_rearranged() && self.hud.error.is_none()
    }

    /// What has been typed into a field counts.
    pub(super) fn leave_field(&mut self) {
        self.inspector.must_leave_field = true;
        self.run_pass(Vec::new());
    }

    fn run_pass(&mut self, mut events: Vec<Event>) {
        // Outside a field, Tab is the inspector's key, and egui would move its focus with it.
        if !self.interface.context.egui_wants_keyboard_input() {
            events.retain(|event| !matches!(event, Event::Key { key: Key::Tab, .. }));
        }
        let warning = match &self.drawing_error {
            Some(error) => Some(error.to_string()),
            None => self.inspector.warning(),
        };
        let has_something_to_say =
            self.hud.is_fading() || self.hud.error.is_some() || warning.is_some();
        let has_hud = has_something_to_say && !self.settings.bare;
        let is_showing = has_hud || self.is_listening() || self.menu.is_showing();
        // A pass with nothing in it wipes out an earlier one of this frame.
        if !is_showing && events.is_empty() && !self.interface.has_run() {
            return;
        }
        let shared = self.screen.shared.clone();
        let scene_size = self.kept.as_ref().map_or(UVec2::ZERO, |it| it.scene_size);
        let content = |ui: &mut Ui| {
            if let Some(player) = &mut self.player {
                if self.inspector.open {
                    self.inspector
                        .show(ui, player, scene_size, self.hud.error.is_some());
                }
                if self.menu.is_showing()
                    && let Some(cue) = self.menu.show(ui, player, &shared)
                {
                    player.request(Move::Jump(cue));
                }
            }
            if has_hud {
                let is_uncovered = !self.inspector.open && !self.menu.is_showing();
                let player = self.player.as_ref().filter(|_| is_uncovered);
                let area = ui.available_rect_before_wrap();
                self.hud.show(
                    ui.painter(),
                    area,
                    player,
                    self.is_muted,
                    warning.as_deref(),
                );
            }
            self.shows_help = self.shows_help && help::show(ui.ctx());
        };
        self.interface.run(&self.window, events, content);
        if self.inspector.open {
            self.picks.cursor = self.inspector.cursor();
        }
        if let Some(uv) = self.inspector.take_click() {
            self.picks.select(uv);
        }
    }

    pub(super) fn what_the_interface_changes(&self) -> Option<impl PartialEq + use<>> {
        let player = self.player.as_ref()?;
        Some((
            player.plan(),
            player.paused,
            player.touch.visitor(),
            player.controls.live.clone(),
            self.inspector.channel(),
        ))
    }
}
