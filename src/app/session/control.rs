//! What keys and gestures do.

use std::path::PathBuf;
use std::time::Duration;

use glam::{UVec2, Vec2};
use winit::event::{KeyEvent, WindowEvent};
use winit::keyboard::{Key, NamedKey};
use winit::window::Fullscreen;

use super::state::Session;
use crate::app::input::{self, Command, Gesture, PointerArea};
use crate::app::reload::Change;
use crate::diagnostic::{Diagnostic, Result};
use crate::director::Move;
use crate::export;
use crate::native::{self, save, terminal};

impl Session {
    pub fn handle(&mut self, event: &WindowEvent) {
        self.tick();
        let is_listening = self.inspector.open || self.menu.open;
        // Tab is the inspector's key, and egui would move its focus with it.
        if !is_tab(event) {
            self.interface.feed(&self.window, event, is_listening);
        }
        let gestures = self.gestures(event);
        if is_listening || !gestures.is_empty() {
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
    }

    fn gestures(&mut self, event: &WindowEvent) -> Vec<Gesture> {
        let context = &self.interface.context;
        let is_covered =
            |at: Vec2| self.menu.open || self.inspector.covers(context, egui::pos2(at.x, at.y));
        let scale = self.window.scale_factor() as f32;
        let area = PointerArea {
            size: (self.screen.size().as_vec2() / scale).max(Vec2::ONE),
            scale,
            is_covered: &is_covered,
        };
        self.pointer.gestures(event, &area)
    }

    fn gesture(&mut self, gesture: Gesture) {
        let Some(player) = &mut self.player else {
            return;
        };
        let is_editing = self.inspector.open;
        let may_orbit = player.show.input.orbit || is_editing;
        self.hud.wake();
        match gesture {
            Gesture::Point(uv) => player.touch.point(uv),
            Gesture::Press(down) => player.touch.press(down),
            Gesture::Drag(by) if may_orbit => player.touch.drag(by),
            Gesture::Zoom(by) if may_orbit => player.touch.zoom(by),
            Gesture::Click(uv) if is_editing => self.inspector.clicked = Some(uv),
            Gesture::Click(_) if player.show.input.click => player.request(Move::Next),
            _ => {}
        }
    }

    fn key(&mut self, event: &KeyEvent, is_listening: bool) {
        let Some(command) = input::command(event, self.modifiers) else {
            return;
        };
        let is_typing = is_listening && self.interface.context.egui_wants_keyboard_input();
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
            (Command::Pause, Some(player)) => player.paused = !player.paused,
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
        let name = format!("segue-{}", player.show.cue_name(request.plan.from.cue));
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
