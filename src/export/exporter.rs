//! Draws a show's frames exactly, with no window.

use std::sync::Arc;

use glam::UVec2;
use image::RgbaImage;

use crate::anim::STEPS_PER_SECOND;
use crate::diagnostic::{Diagnostic, Result};
use crate::director::Playhead;
use crate::gpu::{Gpu, Readback};
use crate::native;
use crate::render::{self, Channel, Effort, Renderer, Request};
use crate::show::Show;

/// Levels of 255 by which two frames may differ with no seam to be seen.
const UNSEEN: u8 = 2;

pub struct Exporter<'a> {
    pub show: &'a Show,
    pub size: UVec2,
    renderer: Renderer,
    supersample: u32,
    channel: Option<Channel>,
    effort: Effort,
}

impl<'a> Exporter<'a> {
    pub fn new(
        show: &'a Show,
        size: UVec2,
        supersample: u32,
        channel: Option<Channel>,
    ) -> Result<Self> {
        let renderer = Renderer::new(native::gpu::headless()?);
        renderer.check_size(size * supersample)?;
        Ok(Self {
            show,
            size,
            renderer,
            supersample,
            channel,
            effort: Effort::EXACT,
        })
    }

    pub fn gpu(&self) -> Arc<Gpu> {
        self.renderer.gpu().clone()
    }

    pub(super) fn at(&self, time: f64) -> Playhead {
        Playhead::at(&self.show.timeline, time)
    }

    fn request(&self, playhead: &Playhead) -> Request<'a> {
        let plan = playhead.plan(&self.show.timeline);
        Request {
            channel: self.channel,
            effort: self.effort,
            ..Request::of(self.show, plan, self.size * self.supersample)
        }
    }

    /// Submits a frame. `finished` is an earlier one's readback, to be used again.
    pub(super) fn start(
        &mut self,
        playhead: &Playhead,
        finished: Option<Readback>,
    ) -> Result<Readback> {
        let request = self.request(playhead);
        let picture = native::gpu::draw_exactly(&mut self.renderer, &request)?;
        let recorder = &mut self.renderer.recorder;
        let picture = render::shrink(recorder, &self.show.tools, picture, self.size)?;
        let readback = Readback::start(recorder, &picture, finished);
        recorder.end_frame();
        Ok(readback)
    }

    pub(super) fn picture(&mut self, playhead: &Playhead) -> Result<RgbaImage> {
        let readback = self.start(playhead, None)?;
        native::gpu::finish(self.renderer.gpu(), || readback.poll())
    }

    /// A frame that is sought, with a warning if it is not the one that playing up to it would
    /// give.
    pub fn still(&mut self, time: f64) -> Result<RgbaImage> {
        let picture = self.picture(&self.at(time))?;
        for warning in self.memory_warnings(time, &picture)? {
            native::terminal::report(&warning);
        }
        Ok(picture)
    }

    /// If a seek has left out some of a field's past, draws the frame again with twice as much, and
    /// compares.
    fn memory_warnings(&self, time: f64, picture: &RgbaImage) -> Result<Vec<Diagnostic>> {
        let playhead = self.at(time);
        let fields = self.renderer.forgetful_fields(&self.request(&playhead));
        if fields.is_empty() {
            return Ok(Vec::new());
        }
        let mut second = Self {
            renderer: Renderer::new(self.gpu()),
            effort: Effort {
                memory_factor: 2,
                ..self.effort
            },
            ..*self
        };
        let fuller = second.picture(&playhead)?;
        let differences = picture
            .iter()
            .zip(fuller.iter())
            .map(|(a, b)| a.abs_diff(*b));
        let most = differences.max().unwrap_or(0);
        let mut warnings = Vec::new();
        if most > UNSEEN {
            // The picture does not tell which of several fields has changed.
            let verdict = if fields.len() == 1 { "is" } else { "may be" };
            for field in fields {
                let seconds = field.memory as f64 / STEPS_PER_SECOND;
                let message = format!(
                    "the `memory` of the field `{}`, {seconds} s, {verdict} too short: with \
                     twice as much, the frame at {time} s differs by up to {most} of 255",
                    field.name
                );
                let warning = field.memory_span.error(message).warning();
                warnings.push(
                    warning.hint("raise it, or an export that is split here will have a seam"),
                );
            }
        }
        Ok(warnings)
    }
}
