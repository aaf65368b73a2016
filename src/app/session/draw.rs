//! One frame of the window: the show, then the interface over it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use glam::UVec2;

use super::Session;
use crate::app::menu::Menu;
use crate::app::ui::Interface;
use crate::diagnostic::Result;
use crate::director::{FramePlan, Move};
use crate::gpu::{Attachment, Target, Timer};
use crate::player::{Change, Player};
use crate::render::{self, Channel, Hand, Request};
use crate::show::Show;

/// A device that fails again after this many rebuilds in a minute is given up.
const MOST_REBUILDS: usize = 3;

/// The last picture and all that it followed from, so that a frame in which only the interface changes is cheap.
pub struct Kept {
    show: Arc<Show>,
    key: (FramePlan, UVec2, Hand, Option<Channel>, f64, bool),
    picture: Arc<Target>,
    /// It was drawn for this frame.
    fresh: bool,
}

impl Session {
    pub fn redraw(&mut self) -> Result<()> {
        self.tick();
        let since_last = std::mem::replace(&mut self.drawn, self.ticked)
            .elapsed()
            .as_secs_f64();
        self.due = None;
        let size = self.screen.size();
        if size.min_element() == 0 {
            return Ok(());
        }
        let drawn = self.draw(size);
        if let Err(cause) = self.screen.renderer.gpu().check().and(drawn) {
            self.rebuilds
                .retain(|when| when.elapsed() < Duration::from_secs(60));
            if self.rebuilds.len() >= MOST_REBUILDS {
                return Err(cause);
            }
            if !std::mem::take(&mut self.restarting) {
                cause.warning().print();
            }
            self.rebuild()?;
        }
        if self.player.as_ref().is_some_and(Player::is_moving) {
            // A fast display is welcome to more than 60 frames a second, but no pixels are given up for them.
            self.scaler
                .note(since_last.min(1.0), self.refresh.max(1.0 / 60.0));
            self.want_frame(Duration::ZERO);
        }
        if self.screen.renderer.is_behind() || self.menu.is_moving() {
            self.want_frame(Duration::ZERO);
        } else if !self.settings.bare && self.hud.is_fading() {
            self.want_frame(Duration::from_millis(30));
        }
        self.window.set_cursor_visible(
            self.window.fullscreen().is_none()
                || self.hud.is_fading()
                || self.inspector.open
                || self.menu.open,
        );
        self.pass_on_edits();
        Ok(())
    }

    fn rebuild(&mut self) -> Result<()> {
        self.rebuilds.push(Instant::now());
        (self.kept, self.menu) = (None, Menu::default());
        // A driver that is resetting needs a moment before it offers its adapter again.
        let mut tries = (0..10).map(|failed| {
            std::thread::sleep(Duration::from_millis(200 * failed));
            self.screen.rebuild()
        });
        tries
            .find(Result::is_ok)
            .unwrap_or_else(|| self.screen.rebuild())?;
        self.interface = Interface::new(&self.window, &self.screen);
        self.reloader
            .send(Change::Device(self.screen.renderer.gpu().clone()));
        eprintln!("The device has been rebuilt.\n");
        self.want_frame(Duration::ZERO);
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
        self.screen.renderer.gpu().check()?;
        if shown != Ok(true) {
            shown
                .err()
                .into_iter()
                .for_each(|error| self.report(error.into()));
            self.screen.renderer.recorder.pass(
                "blank",
                &Attachment {
                    colors: vec![&view],
                    clear_colors: true,
                    ..Attachment::default()
                },
                &[],
            )?;
        }
        self.draw_interface(&view);
        self.screen.present(texture)?;
        let (frame, passes) = (
            self.drawn.elapsed().as_secs_f64() * 1000.0,
            self.screen.renderer.recorder.pass_times()?,
        );
        if self.inspector.is_timing() && self.kept.as_ref().is_some_and(|kept| kept.fresh) {
            self.inspector.note_times(frame, passes);
            self.want_frame(Duration::ZERO);
        }
        Ok(())
    }

    /// Whether there was a show to draw.
    fn draw_show(&mut self, size: UVec2, view: &wgpu::TextureView) -> Result<bool> {
        let (Some(player), renderer) = (&self.player, &mut self.screen.renderer) else {
            return Ok(false);
        };
        let gpu = renderer.gpu().clone();
        let timer = renderer.recorder.timer.take();
        renderer.recorder.timer = self
            .inspector
            .is_timing()
            .then(|| timer.or_else(|| Timer::new(&gpu)))
            .flatten();
        let size = (size.as_vec2() * self.scaler.scale(!player.is_moving()))
            .round()
            .as_uvec2()
            .max(UVec2::ONE);
        let request = Request {
            channel: self.inspector.channel(),
            menu: self.menu.amount,
            ..player.request_for(&gpu, size)
        };
        if let Some(uv) = self.inspector.clicked.take() {
            let object = renderer.pick(&request, uv)?;
            self.inspector.select(object.map(|object| {
                player.show.scene(request.plan.from.cue).objects[object]
                    .label
                    .clone()
            }));
        }
        let key = (
            request.plan,
            size,
            request.hand,
            request.channel,
            request.menu,
            self.inspector.is_timing(),
        );
        let kept = self.kept.take().filter(|kept| {
            Arc::ptr_eq(&kept.show, &player.show) && kept.key == key && !renderer.is_behind()
        });
        let fresh = kept.is_none();
        let picture = kept.map_or_else(|| renderer.draw(&request), |kept| Ok(kept.picture))?;
        render::present(&mut renderer.recorder, &player.show.tools, &picture, view)?;
        self.kept = Some(Kept {
            show: player.show.clone(),
            key,
            picture,
            fresh,
        });
        Ok(true)
    }

    fn draw_interface(&mut self, view: &wgpu::TextureView) {
        let Self {
            settings,
            hud,
            inspector,
            menu,
            player,
            interface,
            screen,
            window,
            kept,
            ..
        } = self;
        let warning = inspector.warning();
        let has_hud =
            !settings.bare && (hud.is_fading() || hud.error.is_some() || warning.is_some());
        if !(has_hud || inspector.open || menu.is_showing()) {
            return;
        }
        let (gpu, size) = (
            screen.renderer.gpu().clone(),
            kept.as_ref().map_or(UVec2::ZERO, |kept| kept.key.1),
        );
        let before = player.as_ref().map(|player| {
            (
                player.plan(),
                player.paused,
                player.touch.hand(),
                inspector.channel(),
            )
        });
        let wanted = interface.draw(window, screen, view, |ui| {
            if let Some(player) = player {
                if inspector.open {
                    inspector.show(ui, player, size, hud.error.is_some());
                }
                if let Some(cue) = menu
                    .is_showing()
                    .then(|| menu.show(ui, player, &gpu))
                    .flatten()
                {
                    player.request(Move::Jump(cue));
                }
            }
            if has_hud {
                hud.show(
                    ui.painter(),
                    ui.available_rect_before_wrap(),
                    player
                        .as_ref()
                        .filter(|_| !inspector.open && !menu.is_showing()),
                    warning.as_deref(),
                );
            }
        });
        let after = player.as_ref().map(|player| {
            (
                player.plan(),
                player.paused,
                player.touch.hand(),
                inspector.channel(),
            )
        });
        self.want_frame(if before == after {
            wanted
        } else {
            Duration::ZERO
        });
    }
}
