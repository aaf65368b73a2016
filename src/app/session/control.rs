//! What keys and gestures do.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use glam::{UVec2, Vec2};
use winit::event::{KeyEvent, WindowEvent};
use winit::keyboard::{Key, NamedKey};
use winit::window::Fullscreen;

use super::state::Session;
use crate::app::gestures::{Gesture, PointerArea};
use crate::app::keys::{self, Command};
use crate::app::reload::Change;
use crate::diagnostic::{Diagnostic, Result};
use crate::native::{self, save, terminal};
use crate::{export, files};

/// An event that is heard this soon after a frame may have waited for all of it.
const JUST_AFTER: Duration = Duration::from_millis(5);

impl Session {
    pub fn handle(&mut self, event: &WindowEvent) {
        self.tick();
        let is_listening = self.inspector.open || self.menu.open;
        // Tab is the inspector's key, and egui would move its focus with it.
        if !is_tab(event) {
            self.interface.feed(&self.window, event, is_listening);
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
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => self.key(event, is_listening),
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
        let context = &self.interface.context;
        let is_covered =
            |at: Vec2| self.menu.open || self.inspector.covers(context, egui::pos2(at.x, at.y));
        let scale = self.window.scale_factor() as f32;
        let latest = Instant::now();
        let has_waited = latest - self.finished_at < JUST_AFTER;
        let area = PointerArea {
            size: (self.screen.size().as_vec2() / scale).max(Vec2::ONE),
            scale,
            is_covered: &is_covered,
            earliest: if has_waited { self.drawn_at } else { latest },
            latest,
        };
        let gestures = self.pointer.gestures(event, &area);
        self.picks.cursor = self.pointer.cursor(&area);
        gestures
    }

    fn gesture(&mut self, gesture: Gesture) {
        let Some(player) = &mut self.player else {
            return;
        };
        let is_editing = self.inspector.open;
        let may_orbit = player.show.input.orbit || is_editing;
        self.hud.wake();
        player.notice();
        match gesture {
            Gesture::Point(place, uv) => player.touch.point(place, uv),
            Gesture::Press(place, uv) => player.touch.press(place, uv),
            Gesture::Release(place) => player.touch.release(place),
            Gesture::Drag(by) if may_orbit => player.touch.drag(by),
            Gesture::Zoom(by) if may_orbit => player.touch.zoom(by),
            Gesture::Drag(_) | Gesture::Zoom(_) => {}
            Gesture::Click(click) if is_editing => self.picks.select(click.uv),
            Gesture::Click(click) => self.picks.click(player, click),
        }
    }

    fn key(&mut self, event: &KeyEvent, is_listening: bool) {
        let is_typing = is_listening && self.interface.context.egui_wants_keyboard_input();
        if let Some(player) = &mut self.player {
            player.notice();
            let name = keys::link_name(event, self.modifiers);
            if !is_typing && name.is_some_and(|name| player.follow_key(&name)) {
                self.menu.open = false;
                self.want_frame(Duration::ZERO);
                return;
            }
            // What is open can still be closed, if an edit has just locked the keys.
            if !player.show.input.keys && !is_listening {
                return;
            }
        }
        let Some(command) = keys::command(event, self.modifiers) else {
            return;
        };
        if !is_typing || matches!(command, Command::Save | Command::Inspector) {
            self.command(command);
            self.want_frame(Duration::ZERO);
        }
    }

    fn command(&mut self, command: Command) {
        self.hud.wake();
        match (command, &mut self.player) {
            (Command::Move(wish), Some(player)) => {
                player.request(wish);
                self.menu.open = false;
            }
            (Command::Scene(number), Some(player)) => {
                player.go_to_scene(number);
                self.menu.open = false;
            }
            (Command::Pause, Some(player)) => player.paused = !player.paused,
            (Command::Mute, _) => self.toggle_mute(),
            (Command::Step(frames), Some(player)) => player.step(frames),
            (Command::Menu, Some(_)) => self.menu.open = !self.menu.open,
            (Command::Inspector, Some(_)) => self.inspector.open = !self.inspector.open,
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
        let target = renderer.draw(&request)?;
        let picture = native::gpu::read_back(&mut renderer.recorder, &target)?;
        let scene = &player.show.cues[request.plan.from.cue].scene_path;
        let name = format!("segue-{}", files::stem(scene));
        let path = save::unused(name.as_ref(), "png");
        export::save_png(&picture, &path)?;
        Ok(path)
    }
}

fn is_tab(event: &WindowEvent) -> bool {
    let WindowEvent::KeyboardInput { event, .. } = event else {
        return false;
    };
    event.logical_key == Key::Named(NamedKey::Tab)
}
