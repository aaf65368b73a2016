//! One frame of the window: the show, then the interface over it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use glam::UVec2;

use super::state::{Kept, PictureKey, Session};
use crate::diagnostic::{Diagnostic, Result};
use crate::director::{FramePlan, Move};
use crate::gpu::Timer;
use crate::native::{self, terminal};
use crate::player::Player;
use crate::render::{self, Channel, Request, Visitor};

/// A device that fails again after this many rebuilds in a minute is given up.
const MOST_REBUILDS: usize = 3;

impl Session {
    /// Fails only if the device cannot be rebuilt.
    pub fn redraw(&mut self) -> Result<()> {
        let shared = self.screen.shared.clone();
        let Some(_turn) = shared.try_turn() else {
            // The frame stays due, and events are heard before the next try.
            self.want_frame(Duration::ZERO);
            return Ok(());
        };
        self.tick();
        let since_last = self.drawn_at.elapsed().as_secs_f64();
        self.drawn_at = Instant::now();
        self.due_at = None;
        let size = self.screen.size();
        if size.min_element() == 0 {
            return Ok(());
        }
        if self.is_restarting {
            self.rebuilds.clear();
            self.screen.device().raw.destroy();
        }
        let drawn = self.draw(size);
        if let Err(cause) = self.screen.device().check().and(drawn) {
            self.recover(cause)?;
        }
        self.plan_next_frame(since_last);
        let is_in_use = self.hud.is_fading() || self.inspector.open || self.menu.open;
        self.window
            .set_cursor_visible(is_in_use || self.window.fullscreen().is_none());
        self.pass_on_edits();
        Ok(())
    }

    fn plan_next_frame(&mut self, seconds_since_last: f64) {
        if self.player.as_ref().is_some_and(Player::is_moving) {
            // A fast display is welcome to more than 60 frames a second, but no pixels are given up
            // for them.
            let wanted = self.refresh.max(1.0 / 60.0);
            self.scaler.note(seconds_since_last.min(1.0), wanted);
            self.want_frame(Duration::ZERO);
        }
        if self.screen.renderer.is_behind() || self.menu.is_moving() {
            self.want_frame(Duration::ZERO);
        }
        if !self.settings.bare && self.hud.is_fading() {
            self.want_frame(Duration::from_millis(30));
        }
    }

    /// Goes on with a new device, unless too many have failed.
    fn recover(&mut self, cause: Diagnostic) -> Result<()> {
        const MOST_TRIES: u64 = 10;
        self.rebuilds
            .retain(|when| when.elapsed() < Duration::from_secs(60));
        if self.rebuilds.len() >= MOST_REBUILDS {
            return Err(cause);
        }
        self.rebuilds.push(Instant::now());
        if !std::mem::take(&mut self.is_restarting) {
            terminal::report(&cause.warning());
        }
        // A driver that is resetting needs a moment before it offers its adapter again.
        let mut tries = 1;
        while let Err(error) = self.screen.rebuild() {
            if tries == MOST_TRIES {
                return Err(error);
            }
            std::thread::sleep(Duration::from_millis(200 * tries));
            tries += 1;
        }
        self.take_up_new_device();
        Ok(())
    }

    /// Fails only for a reason that a new device or surface may mend.
    fn draw(&mut self, size: UVec2) -> Result<()> {
        let Some(texture) = self.screen.acquire(size)? else {
            self.want_frame(Duration::from_millis(20));
            return Ok(());
        };
        let view = texture.texture.create_view(&Default::default());
        let shown = self.draw_show(size, &view);
        self.screen.device().check()?;
        if let Err(error) = shown {
            self.report(error.into());
            self.screen.renderer.recorder.clear("blank", &view)?;
        }
        self.draw_interface(&view);
        self.screen.present(texture)?;

        let milliseconds = self.drawn_at.elapsed().as_secs_f64() * 1000.0;
        let passes = native::gpu::pass_times(&mut self.screen.renderer.recorder)?;
        if self.inspector.is_timing() && self.kept.as_ref().is_some_and(|kept| kept.is_fresh) {
            self.inspector.note_times(milliseconds, passes);
            self.want_frame(Duration::ZERO);
        }
        Ok(())
    }

    fn draw_show(&mut self, window_size: UVec2, view: &wgpu::TextureView) -> Result<()> {
        let renderer = &mut self.screen.renderer;
        let Some(player) = &self.player else {
            return renderer.recorder.clear("blank", view);
        };
        let gpu = renderer.gpu().clone();
        let is_timed = self.inspector.is_timing();
        if !is_timed {
            renderer.recorder.timer = None;
        } else if renderer.recorder.timer.is_none() {
            renderer.recorder.timer = Timer::new(&gpu.device);
        }
        let scaled = window_size.as_vec2() * self.scaler.scale(!player.is_moving());
        let size = scaled.round().as_uvec2().max(UVec2::ONE);
        let request = Request {
            channel: self.inspector.channel(),
            menu: self.menu.amount,
            ..player.request_for(&gpu, size)
        };
        if let Some(uv) = self.inspector.clicked.take() {
            let pick = renderer.pick(&request, uv)?;
            let picked = native::gpu::finish(&gpu, || pick.poll())?;
            let objects = &player.show.scene(request.plan.from.cue)?.objects;
            self.inspector
                .select(picked.map(|object| objects[object].label.clone()));
        }

        let key = PictureKey {
            sources: player.sources.clone(),
            plan: request.plan,
            size,
            visitor: request.visitor,
            channel: request.channel,
            menu: request.menu,
            is_timed,
        };
        let is_current = |kept: &Kept| {
            Arc::ptr_eq(&kept.show, &player.show) && kept.key == key && !renderer.is_behind()
        };
        let kept = match self.kept.take().filter(is_current) {
            Some(kept) => Kept {
                is_fresh: false,
                ..kept
            },
            None => Kept {
                show: player.show.clone(),
                key,
                picture: renderer.draw(&request)?,
                is_fresh: true,
            },
        };
        let kept = self.kept.insert(kept);
        render::present(
            &mut renderer.recorder,
            &player.show.tools,
            &kept.picture,
            view,
        )
    }

    fn draw_interface(&mut self, view: &wgpu::TextureView) {
        let warning = self.inspector.warning();
        let has_something_to_say =
            self.hud.is_fading() || self.hud.error.is_some() || warning.is_some();
        let has_hud = has_something_to_say && !self.settings.bare;
        if !(has_hud || self.inspector.open || self.menu.is_showing()) {
            return;
        }
        let before = self.what_the_interface_changes();
        let gpu = self.screen.shared.gpu.clone();
        let picture_size = self.kept.as_ref().map_or(UVec2::ZERO, |kept| kept.key.size);
        let content = |ui: &mut egui::Ui| {
            if let Some(player) = &mut self.player {
                if self.inspector.open {
                    self.inspector
                        .show(ui, player, picture_size, self.hud.error.is_some());
                }
                if self.menu.is_showing()
                    && let Some(cue) = self.menu.show(ui, player, &gpu)
                {
                    player.request(Move::Jump(cue));
                }
            }
            if has_hud {
                let is_uncovered = !self.inspector.open && !self.menu.is_showing();
                let player = if is_uncovered {
                    self.player.as_ref()
                } else {
                    None
                };
                self.hud.show(
                    ui.painter(),
                    ui.available_rect_before_wrap(),
                    player,
                    warning.as_deref(),
                );
            }
        };
        let recorder = &mut self.screen.renderer.recorder;
        let wanted = self.interface.draw(&self.window, recorder, view, content);
        self.want_frame(wanted);
        if self.what_the_interface_changes() != before {
            self.want_frame(Duration::ZERO);
        }
    }

    fn what_the_interface_changes(&self) -> Option<(FramePlan, bool, Visitor, Option<Channel>)> {
        let player = self.player.as_ref()?;
        Some((
            player.plan(),
            player.paused,
            player.touch.visitor(),
            self.inspector.channel(),
        ))
    }
}
