//! Puts the show's picture in the window, and draws it again only if it would differ.

use std::sync::Arc;
use std::time::{Duration, Instant};

use glam::{UVec2, Vec2};

use super::state::{Kept, PictureKey, Session};
use crate::app::refinement::Refinement;
use crate::diagnostic::Result;
use crate::gpu::{Target, Timer};
use crate::native;
use crate::render::{self, Copies, Renderer, Request};
use crate::show::Area;

/// Where the picture lies in the window, and its pixels.
pub(super) struct Place {
    area: Area,
    pub size: UVec2,
}

impl Session {
    pub(super) fn picture_place(&self, window: UVec2) -> Place {
        let Some(rect) = self.inspector.picture_rect() else {
            return Place {
                area: Area::WHOLE,
                size: window,
            };
        };
        let rect = rect * self.interface.context.pixels_per_point();
        let size = Vec2::new(rect.width(), rect.height())
            .round()
            .max(Vec2::ONE);
        Place {
            area: Area {
                corner: Vec2::new(rect.left(), rect.top()) / window.as_vec2(),
                size: size / window.as_vec2(),
            },
            size: size.as_uvec2(),
        }
    }

    pub(super) fn draw_show(&mut self, window_size: UVec2, view: &wgpu::TextureView) -> Result<()> {
        let place = self.picture_place(window_size);
        let renderer = &mut self.screen.renderer;
        let Some(player) = &self.player else {
            return renderer.recorder.clear("blank", view);
        };
        let is_timed = self.inspector.is_timing();
        switch_timer(renderer, is_timed);

        let request = Request {
            scale: self.scaler.scale(!player.is_moving()),
            channel: self.inspector.channel(),
            menu: self.menu.amount,
            ..player.request_for(renderer.gpu(), place.size)
        };
        let key = PictureKey {
            sources: player.sources.clone(),
            live: player.controls.live.clone(),
            plan: request.plan,
            size: request.size,
            scale: request.scale,
            visitor: request.visitor,
            channel: request.channel,
            menu: request.menu,
            is_timed,
        };
        let is_current = |kept: &Kept| {
            Arc::ptr_eq(&kept.show, &player.show) && kept.key == key && !renderer.is_behind()
        };
        if !self.kept.as_ref().is_some_and(is_current) {
            // Its target goes back to the pool before another is asked for.
            self.kept = None;
        }
        let kept = match &mut self.kept {
            Some(kept) => {
                kept.is_fresh = false;
                kept
            }
            None => self.kept.insert(Kept {
                show: player.show.clone(),
                key,
                picture: renderer.draw(&request)?,
                scene_size: request.scene_size(),
                is_fresh: true,
                refinement: Refinement::new(),
                outlined: None,
            }),
        };
        let refines = player.paused && !is_timed && request.channel.is_none();
        if refines
            && !kept.is_fresh
            && let Some(refined) = kept.refinement.go_on(renderer, &request)?
        {
            kept.picture = refined;
            kept.outlined = None;
        }
        let next_sample = kept.refinement.wait().filter(|_| refines);
        self.inspector
            .note_conditions(&renderer.conditions(&request));
        let tools = &player.show.tools;
        let outlined = self.inspector.outlined(player).filter(|_| !is_timed);
        let picture = kept.with_outline(outlined, renderer, &request)?;
        render::present_within(&mut renderer.recorder, tools, picture, view, place.area)?;

        if Instant::now() >= self.copies_due_at {
            let bytes = renderer.copy_fields(&request, &mut self.copies);
            let seconds = Copies::seconds_after(bytes);
            self.copies_due_at = Instant::now() + Duration::from_secs_f64(seconds);
        }
        self.picks.ask(renderer, &player.show, &request)?;
        if let Some(wait) = next_sample {
            self.want_frame(wait);
        }
        Ok(())
    }

    /// Copies the fields off a device that is about to go.
    pub(super) fn copy_fields_now(&mut self, size: UVec2) -> Result<()> {
        let Some(player) = &self.player else {
            return Ok(());
        };
        let renderer = &mut self.screen.renderer;
        let request = player.request_for(renderer.gpu(), size);
        renderer.copy_fields(&request, &mut self.copies);
        native::gpu::finish(renderer.gpu(), || self.copies.poll())
    }
}

impl Kept {
    fn with_outline(
        &mut self,
        object: Option<usize>,
        renderer: &mut Renderer,
        request: &Request<'_>,
    ) -> Result<&Target> {
        self.outlined.take_if(|(known, _)| Some(*known) != object);
        if let (Some(object), None) = (object, &self.outlined) {
            self.outlined = Some((object, renderer.outlined(request, &self.picture, object)?));
        }
        Ok(self.outlined.as_ref().map_or(&self.picture, |(_, it)| it))
    }
}

fn switch_timer(renderer: &mut Renderer, is_on: bool) {
    if !is_on {
        renderer.recorder.timer = None;
    } else if renderer.recorder.timer.is_none() {
        renderer.recorder.timer = Timer::new(&renderer.gpu().device);
    }
}
