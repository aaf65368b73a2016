//! Puts the show's picture in the window, and draws it again only if it would differ.

use std::sync::Arc;

use glam::{UVec2, Vec2};

use super::state::{Kept, PictureKey, Session};
use crate::diagnostic::Result;
use crate::gpu::Timer;
use crate::native;
use crate::render::{self, Renderer, Request};

impl Session {
    pub(super) fn draw_show(&mut self, window_size: UVec2, view: &wgpu::TextureView) -> Result<()> {
        let renderer = &mut self.screen.renderer;
        let Some(player) = &self.player else {
            return renderer.recorder.clear("blank", view);
        };
        let is_timed = self.inspector.is_timing();
        switch_timer(renderer, is_timed);

        let scaled = window_size.as_vec2() * self.scaler.scale(!player.is_moving());
        let size = scaled.round().as_uvec2().max(UVec2::ONE);
        let request = Request {
            channel: self.inspector.channel(),
            menu: self.menu.amount,
            ..player.request_for(renderer.gpu(), size)
        };
        if let Some(uv) = self.inspector.clicked.take() {
            self.inspector.select(label_at(renderer, &request, uv)?);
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
                is_fresh: true,
            }),
        };
        let tools = &player.show.tools;
        render::present(&mut renderer.recorder, tools, &kept.picture, view)
    }
}

fn switch_timer(renderer: &mut Renderer, is_on: bool) {
    if !is_on {
        renderer.recorder.timer = None;
    } else if renderer.recorder.timer.is_none() {
        renderer.recorder.timer = Timer::new(&renderer.gpu().device);
    }
}

/// The label of the object that is drawn at a screen uv.
fn label_at(renderer: &mut Renderer, request: &Request<'_>, uv: Vec2) -> Result<Option<String>> {
    let pick = renderer.pick(request, uv)?;
    let picked = native::gpu::finish(renderer.gpu(), || pick.poll())?;
    let objects = &request.show.scene(request.plan.from.cue)?.objects;
    Ok(picked.map(|object| objects[object].label.clone()))
}
