//! Draws a show's frames exactly, with no window.

use std::sync::Arc;

use glam::UVec2;
use image::DynamicImage;

use super::finish::Finish;
use super::shutter;
use crate::anim::STEPS_PER_SECOND;
use crate::diagnostic::{Diagnostic, Result};
use crate::director::Playhead;
use crate::gpu::{Gpu, Readback, Target};
use crate::native;
use crate::player::Wings;
use crate::render::{self, Content, Drawings, Effort, Mean, Renderer, Request};
use crate::show::Show;

/// Levels of 255 by which two frames may differ with no seam to be seen.
const UNSEEN: u8 = 2;

pub struct Exporter<'a> {
    pub show: &'a Show,
    pub size: UVec2,
    pub finish: Finish,
    renderer: Renderer,
    wings: Wings,
    effort: Effort,
}

impl<'a> Exporter<'a> {
    /// The show must have been loaded for `finish.output()`.
    pub fn new(gpu: Arc<Gpu>, show: &'a Show, size: UVec2, finish: Finish) -> Result<Self> {
        let renderer = Renderer::new(gpu);
        renderer.check_size(size * finish.supersample)?;
        Ok(Self {
            show,
            size,
            finish,
            wings: Wings::new(renderer.gpu(), show),
            renderer,
            effort: Effort::EXACT,
        })
    }

    fn request(&self, playhead: &Playhead) -> Request<'a> {
        let plan = playhead.plan(&self.show.timeline);
        Request {
            channel: self.finish.channel,
            effort: self.effort,
            ..Request::of(self.show, plan, self.size * self.finish.supersample)
        }
    }

    /// Submits a frame. `finished` is an earlier one's readback, to be used again.
    pub(super) fn start(&mut self, time: f64, finished: Option<Readback>) -> Result<Readback> {
        let Finish {
            samples, shutter, ..
        } = self.finish;
        let middle = Playhead::at(&self.show.timeline, time);
        let moments = shutter::moments(self.show, time, shutter, samples);
        self.start_at(&middle, &moments, finished)
    }

    /// `moments` has one for each sample.
    fn start_at(
        &mut self,
        middle: &Playhead,
        moments: &[Playhead],
        finished: Option<Readback>,
    ) -> Result<Readback> {
        let near = middle.likeliest_cues(&self.show.timeline);
        if self.wings.keep(self.show, near) {
            native::memory::give_back(&self.renderer.gpu().device);
        }
        let request = self.request(middle);
        let picture = match moments {
            [_] => native::gpu::draw_exactly(&mut self.renderer, &request)?,
            _ => self.draw_mean(&request, moments)?,
        };
        let (recorder, tools) = (&mut self.renderer.recorder, &self.show.tools);
        let picture = render::shrink(recorder, tools, picture, self.size)?;
        let picture = render::deliver(recorder, tools, picture, self.finish.delivery)?;
        let readback = Readback::start(recorder, &picture, finished);
        recorder.end_frame();
        Ok(readback)
    }

    /// Scenes are averaged before their tone maps. Transitions and overlays come after those, so to
    /// blur in time they are averaged by themselves, over the finished scenes.
    fn draw_mean(&mut self, middle: &Request<'a>, moments: &[Playhead]) -> Result<Arc<Target>> {
        let requests: Vec<Request<'a>> = moments.iter().map(|it| self.request(it)).collect();
        let renderer = &mut self.renderer;
        let mut drawings = Drawings::new(self.finish.samples);
        for request in &requests {
            native::gpu::draw_sample(renderer, request, &mut drawings)?;
        }
        let drawings = Some(&drawings);
        let tools = &self.show.tools;
        let mut mean = Mean::default();
        if self.finish.shutter > 0.0 && middle.has_more_than_a_scene()? {
            for request in requests {
                let picture = renderer.draw(&Request {
                    drawings,
                    ..request
                })?;
                mean.add(&mut renderer.recorder, tools, &picture, Content::Finished)?;
                let fence = renderer.recorder.end_frame();
                native::gpu::wait(renderer.gpu(), fence)?;
            }
        }
        match mean.finish(&mut renderer.recorder, tools, Content::Finished)? {
            Some(picture) => Ok(picture),
            None => renderer.draw(&Request {
                drawings,
                ..*middle
            }),
        }
    }

    /// Waits for a frame that has been started.
    pub(super) fn collect(&self, readback: &Readback) -> Result<DynamicImage> {
        let texels = native::gpu::finish(self.renderer.gpu(), || readback.poll_bytes())?;
        Ok(self.finish.image(readback.size(), texels))
    }

    /// With the shutter shut.
    pub(super) fn picture(&mut self, playhead: &Playhead) -> Result<DynamicImage> {
        let moments = vec![playhead.clone(); self.finish.samples as usize];
        let readback = self.start_at(playhead, &moments, None)?;
        self.collect(&readback)
    }

    fn frame(&mut self, time: f64) -> Result<DynamicImage> {
        let readback = self.start(time, None)?;
        self.collect(&readback)
    }

    /// A frame that is sought, with a warning if it is not the one that playing up to it would
    /// give.
    pub fn still(&mut self, time: f64) -> Result<DynamicImage> {
        let picture = self.frame(time)?;
        for warning in self.memory_warnings(time, &picture)? {
            native::terminal::report(&warning);
        }
        Ok(picture)
    }

    /// If a seek has left out some of a field's past, draws the frame again with twice as much, and
    /// compares.
    fn memory_warnings(&self, time: f64, picture: &DynamicImage) -> Result<Vec<Diagnostic>> {
        let playhead = Playhead::at(&self.show.timeline, time);
        let fields = self.renderer.forgetful_fields(&self.request(&playhead));
        if fields.is_empty() {
            return Ok(Vec::new());
        }
        let mut second = Self {
            renderer: Renderer::new(self.renderer.gpu().clone()),
            wings: Wings::new(self.renderer.gpu(), self.show),
            effort: Effort {
                memory_factor: 2,
                ..self.effort
            },
            ..*self
        };
        let fuller = second.frame(time)?.into_rgba8();
        let picture = picture.to_rgba8();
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
