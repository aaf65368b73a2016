//! What keys and gestures do.

use std::path::Path;
use std::time::Duration;

use winit::event::WindowEvent;
use winit::keyboard::{Key, NamedKey};
use winit::window::Fullscreen;

use super::Session;
use crate::app::input::{Command, Gesture};
use crate::diagnostic::Result;
use crate::director::Move;
use crate::gpu::Readback;
use crate::player::Change;
use crate::{export, files};

impl Session {
    pub fn handle(&mut self, event: &WindowEvent) {
        self.tick();
        let listening = self.inspector.open || self.menu.open;
        let is_tab = matches!(event, WindowEvent::KeyboardInput { event, .. } if event.logical_key == Key::Named(NamedKey::Tab));
        if !is_tab {
            self.interface.feed(&self.window, event, listening);
        }
        let context = self.interface.context.clone();
        let covered = |at: glam::Vec2| {
            self.menu.open || self.inspector.covers(&context, egui::pos2(at.x, at.y))
        };
        let gestures = self.input.gestures(
            event,
            self.screen.size().as_vec2(),
            self.window.scale_factor() as f32,
            covered,
        );
        let mut changed = listening || !gestures.is_empty();
        gestures
            .into_iter()
            .for_each(|gesture| self.gesture(gesture));
        match event {
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => {
                let typing = listening && context.egui_wants_keyboard_input();
                if let Some(command) = self.input.command(event).filter(|command| {
                    !typing || matches!(command, Command::Save | Command::Inspector)
                }) {
                    self.command(command);
                    changed = true;
                }
            }
            WindowEvent::Occluded(hidden) => (self.hidden, changed) = (*hidden, true),
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                self.reloader.send(Change::Rows(self.screen.size().y));
                changed = true;
            }
            _ => {}
        }
        if changed {
            self.want_frame(Duration::ZERO);
        }
        self.pass_on_edits();
    }

    fn gesture(&mut self, gesture: Gesture) {
        let Some(player) = &mut self.player else {
            return;
        };
        let (input, editing) = (player.show.input, self.inspector.open);
        self.hud.wake();
        match gesture {
            Gesture::Point(uv) => player.touch.point(uv),
            Gesture::Press(down) => player.touch.press(down),
            Gesture::Drag(by) if input.orbit || editing => player.touch.drag(by),
            Gesture::Zoom(by) if input.orbit || editing => player.touch.zoom(by),
            Gesture::Click(uv) if editing => self.inspector.clicked = Some(uv),
            Gesture::Click(_) if input.click => player.request(Move::Next),
            _ => {}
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
            (Command::Back, _) if self.menu.open => self.menu.open = false,
            (Command::Inspector, Some(_)) => self.inspector.toggle(),
            (Command::Back, _) if self.inspector.open => self.inspector.toggle(),
            (Command::Back, _) => self.window.set_fullscreen(None),
            (Command::Fullscreen, _) => self.window.set_fullscreen(
                self.window
                    .fullscreen()
                    .is_none()
                    .then_some(Fullscreen::Borderless(None)),
            ),
            (Command::Save, _) => self.inspector.save(),
            (Command::Undo { redo }, _) => self.inspector.undo(redo),
            (Command::Still, _) => {
                let said = self.save_still().unwrap_or_else(|error| error.message);
                eprintln!("{said}");
                self.hud.say(said);
            }
            (Command::Restart, _) => {
                (self.rebuilds, self.restarting) = (Vec::new(), true);
                self.screen.renderer.gpu().device.destroy();
            }
            (_, None) => {}
        }
    }

    /// At the window's full size, whatever the render scale.
    fn save_still(&mut self) -> Result<String> {
        let Some(player) = &self.player else {
            return Ok("There is no picture to save yet".into());
        };
        let request = player.request_for(
            self.screen.renderer.gpu(),
            self.screen.size().max(glam::UVec2::ONE),
        );
        let target = self.screen.renderer.draw(&request)?;
        let path = files::unused(
            Path::new(&format!(
                "segue-{}",
                player.show.cue_name(request.plan.from.cue)
            )),
            "png",
        );
        export::save_png(
            &Readback::now(&mut self.screen.renderer.recorder, &target)?,
            &path,
        )?;
        Ok(format!("Saved {}", path.display()))
    }
}
