//! What keys and gestures do.

use std::path::PathBuf;
use std::time::Duration;

use glam::{UVec2, Vec2};
use winit::event::WindowEvent;
use winit::window::Fullscreen;

use super::state::{Kept, Session};
use crate::app::events;
use crate::app::reload::Change;
use crate::diagnostic::{Diagnostic, Result};
use crate::native::{self, save, terminal};
use crate::player::{Command, Gesture, Key, PointerArea};
use crate::{export, files};

/// An event that is heard this soon after a frame may have waited for all of it.
const JUST_AFTER: Duration = Duration::from_millis(5);

impl Session {
    pub fn handle(&mut self, event: &WindowEvent) {
        self.tick();
        let is_listening = self.is_listening();
        if let WindowEvent::KeyboardInput {
            event,
            is_synthetic: false,
            ..
        } = event
            && let Some(key) = events::key(event, self.modifiers)
        {
            match is_listening {
                true => self.input.add_key(key),
                false => self.key(&key),
            }
        }
        let events = self.interface.translate(&self.window, event);
        if is_listening || matches!(event, WindowEvent::ModifiersChanged(_)) {
            self.input.add_events(events);
        }
        let cursor = self.picks.cursor;
        let gestures = self.gestures(event);
        if is_listening || !gestures.is_empty() || self.picks.cursor != cursor {
            self.want_frame(Duration::ZERO);
        }
        for gesture in gestures {
            self.gesture(gesture);
        }
        match event {
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Occluded(is_hidden) => {
                self.is_hidden = *is_hidden;
                self.want_frame(Duration::ZERO);
            }
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                self.reloader.send(Change::Rows(self.screen.size().y));
                self.want_frame(Duration::ZERO);
            }
            _ => {}
        }
        self.pass_on_edits();
        self.pass_on_to_devices();
    }

    fn gestures(&mut self, event: &WindowEvent) -> Vec<Gesture> {
        // The inspector takes the pointer even over the picture.
        let is_covered = self.is_listening();
        let scale = self.window.scale_factor() as f32;
        let now = self.clock.steady();
        let has_waited = self.finished_at.elapsed() < JUST_AFTER;
        let frame_began = now - self.drawn_at.elapsed().as_secs_f64();
        let area = PointerArea {
            size: (self.screen.size().as_vec2() / scale).max(Vec2::ONE),
            is_covered,
            earliest: if has_waited { frame_began } else { now },
            latest: now,
        };
        let event = events::pointer_event(event, scale);
        let gestures = event.map_or(Vec::new(), |event| self.pointer.gestures(event, &area));
        if !self.inspector.open {
            self.picks.cursor = self.pointer.cursor(&area);
        }
        gestures
    }

    fn gesture(&mut self, gesture: Gesture) {
        if let Some(player) = &mut self.player {
            self.hud.wake();
            gesture.apply(player, &mut self.picks);
        }
    }

    /// Whether the interface takes the input.
    pub(super) fn is_listening(&self) -> bool {
        self.inspector.open || self.menu.open || self.shows_help
    }

    pub(super) fn key(&mut self, key: &Key) {
        let is_listening = self.is_listening();
        let context = &self.interface.context;
        let is_typing = is_listening && context.egui_wants_keyboard_input();
        let has_popup = self.inspector.open && egui::Popup::is_any_open(context);
        self.want_frame(Duration::ZERO);
        // A drag knows what it holds by where that is written, and must see its own end.
        if self.inspector.open && self.inspector.editor.is_pressed() {
            return;
        }
        if !is_typing && self.inspector.take_key(key) {
            return;
        }
        if let Some(player) = &mut self.player {
            player.notice();
            if !is_typing && key.link_name().is_some_and(|it| player.follow_key(it)) {
                self.menu.open = false;
                return;
            }
            // What is open can still be closed, if an edit has just locked the keys.
            if !player.show.input.keys && !is_listening {
                return;
            }
        }
        match key.command() {
            Some(Command::Save) if is_typing => {
                self.leave_field();
                self.command(Command::Save);
            }
            Some(Command::Back) if has_popup => {}
            Some(command) if !is_typing => self.command(command),
            _ => {}
        }
    }

    fn command(&mut self, command: Command) {
        self.hud.wake();
        match (command, &mut self.player) {
            (Command::Mute, _) => self.toggle_mute(),
            (Command::Menu, Some(_)) => self.menu.open = !self.menu.open,
            (Command::Inspector, Some(_)) => self.inspector.open = !self.inspector.open,
            (Command::Help, _) => self.shows_help = !self.shows_help,
            (Command::Back, _) if self.shows_help => self.shows_help = false,
            (Command::Back, _) if self.menu.open => self.menu.open = false,
            (Command::Back, _) if self.inspector.open => self.inspector.open = false,
            (Command::Back, _) => self.window.set_fullscreen(None),
            (Command::Fullscreen, _) => {
                self.window.set_fullscreen(match self.window.fullscreen() {
                    Some(_) => None,
                    None => Some(Fullscreen::Borderless(None)),
                })
            }
            (Command::Save, _) => self.inspector.editor.save(),
            (Command::Undo, _) => self.inspector.editor.undo(),
            (Command::Redo, _) => self.inspector.editor.redo(),
            (Command::Still, _) => {
                let said = match self.save_still() {
                    Ok(path) => format!("Saved {}", path.display()),
                    Err(error) => error.message,
                };
                terminal::say(&said);
                self.hud.say(said);
            }
            (Command::Restart, _) => self.is_restarting = true,
            (_, Some(player)) => self.menu.open &= !command.apply(player),
            (_, None) => {}
        }
    }

    /// At the window's full size, whatever the render scale.
    fn save_still(&mut self) -> Result<PathBuf> {
        let Some(player) = &self.player else {
            return Err(Diagnostic::new("There is no picture to save yet"));
        };
        let shared = self.screen.shared.clone();
        let Some(_turn) = shared.try_turn() else {
            return Err(Diagnostic::new(
                "A shader is being compiled; try again in a moment",
            ));
        };
        let request = player.request_for(&shared.gpu, self.screen.size().max(UVec2::ONE));
        let renderer = &mut self.screen.renderer;
        // What the window shows may have been refined.
        let is_plain = |kept: &&Kept| {
            let key = &kept.key;
            let is_as_large = key.size == request.size && key.scale == request.scale;
            is_as_large && key.channel.is_none() && key.menu == 0.0
        };
        let target = match self.kept.as_ref().filter(is_plain) {
            Some(kept) if player.paused && kept.key.plan == request.plan => kept.picture.clone(),
            _ => renderer.draw(&request)?,
        };
        let picture = native::gpu::read_back(&mut renderer.recorder, &target)?;
        let scene = &player.show.cues[request.plan.from.cue].scene_path;
        let name = format!("segue-{}", files::stem(scene));
        let path = save::unused(name.as_ref(), "png");
        export::save_picture(picture.into(), false, &path)?;
        Ok(path)
    }
}
