//! Carries out the page's orders, or keeps them until the show has loaded.

use glam::Vec2;

use super::{Engine, FASTEST_PACE};
use crate::diagnostic::Result;
use crate::director::Move;
use crate::web::editing;
use crate::web::news::News;
use crate::web::orders::Order;
use crate::web::stage::Stage;
use crate::{limits, player};

impl Engine {
    pub(super) fn take_order(&mut self, order: Order, now: f64) {
        self.is_stale |= !matches!(order, Order::Speaker { .. });
        match order {
            Order::Size { pixels, logical } => {
                self.pixels = pixels.into();
                self.logical_size = Vec2::from(logical).max(Vec2::ONE);
                let rows = self.pixels.y.min(limits::IMAGE_SIDE);
                self.loading.change(|loader| loader.allow_for_rows(rows));
            }
            Order::Refresh { seconds } => self.wanted_pace = seconds.max(FASTEST_PACE),
            Order::ReduceMotion { is_on } => self.reduces_motion = is_on,
            Order::Speaker { origin, latency } => self.speaker.hear(now, origin, latency),
            Order::Mute { is_muted } => self.speaker.is_muted = is_muted,
            Order::Edit { drafts } => self.loading.edit(editing::drafts(&drafts)),
            Order::Pointer(_) | Order::Key(_) if self.stage.is_none() => {}
            order if self.must_wait(&order) => self.keep_waiting(order),
            order => {
                if let Err(error) = self.steer(order) {
                    self.report(error);
                }
                self.follow_stage();
            }
        }
    }

    /// Until every cue has loaded, a signal may be one of a scene that has not.
    fn must_wait(&self, order: &Order) -> bool {
        match (&self.stage, order) {
            (None, _) => true,
            (Some(Stage { player, .. }), Order::Set { name, .. }) => {
                !player.is_whole() && player.show.signals_named(name).is_err()
            }
            _ => false,
        }
    }

    /// A page may set a signal or seek in every frame, and only the latest counts.
    fn keep_waiting(&mut self, order: Order) {
        self.waiting.retain(|earlier| !order.replaces(earlier));
        self.waiting.push(order);
    }

    fn steer(&mut self, order: Order) -> Result<()> {
        let Some(stage) = &mut self.stage else {
            return Ok(());
        };
        let player = &mut stage.player;
        match order {
            Order::Pointer(pointer) => stage.point(&pointer, self.logical_size),
            Order::Key(key) => {
                let command = stage.press(&key.into());
                self.news.extend(command.map(|name| News::Command { name }));
            }
            Order::Pause { is_paused } => player.paused = is_paused,
            Order::Seek {
                seconds,
                id,
                is_placed,
            } => {
                let seconds = seconds.clamp(0.0, limits::SECONDS);
                if is_placed {
                    player.seek(seconds);
                } else {
                    player.seek_in_lap(seconds);
                }
                stage.seek = id;
            }
            Order::Go { cue } => {
                let cue = player::find_cue(&player.show, &[cue.into()])?;
                player.request(Move::Jump(cue));
            }
            Order::Scene { number } => player.go_to_scene(number),
            Order::Set { name, value } => {
                player.controls.set(&player.show, &name, &value.into())?;
            }
            Order::Menu { is_open } => stage.is_menu_open = is_open,
            _ => {}
        }
        Ok(())
    }
}
