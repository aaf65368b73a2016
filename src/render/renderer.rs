//! Draws frames one after another, and keeps the sets and views that they use.

use std::sync::Arc;

use glam::{UVec2, Vec2};

use super::frame;
use super::pick::Pick;
use super::request::Request;
use super::set::Set;
use super::showings::{Showing, Showings};
use crate::diagnostic::{Diagnostic, Result};
use crate::gpu::{Gpu, Progress, Recorder, Target};
use crate::show::Field;

pub struct Renderer {
    pub recorder: Recorder,
    showings: Showings,
    size: UVec2,
    is_behind: bool,
}

impl Renderer {
    pub fn new(gpu: Arc<Gpu>) -> Self {
        Self {
            recorder: Recorder::new(gpu),
            showings: Showings::default(),
            size: UVec2::ZERO,
            is_behind: false,
        }
    }

    pub fn gpu(&self) -> &Arc<Gpu> {
        &self.recorder.gpu
    }

    /// Records a frame and returns its finished picture. `recorder.end_frame` submits it.
    pub fn draw(&mut self, request: &Request<'_>) -> Result<Arc<Target>> {
        self.check_size(request.size)?;
        if self.size != request.size {
            self.size = request.size;
            self.recorder.forget_targets();
        }
        self.is_behind = false;
        let picture = frame::draw(&mut self.recorder, &mut self.showings, request)?;
        self.is_behind = self.showings.visible_sets(request).any(Set::is_behind);
        Ok(picture)
    }

    /// Brings the simulations to a request's time, a batch of steps in each poll, so that `draw`
    /// has little to record.
    pub fn replay(&mut self, request: &Request<'_>) -> Result<Progress<()>> {
        self.check_size(request.size)?;
        self.showings.keep_only_planned(request);
        for shot in request.visible_shots() {
            let Showing { set, inputs, .. } = self.showings.get(request, shot)?;
            if set.replay_batch(&mut self.recorder, inputs)? {
                return Ok(Progress::Waiting(self.recorder.end_frame()));
            }
        }
        Ok(Progress::Done(()))
    }

    /// Starts to find the object of the outgoing or only scene that is drawn at a screen uv.
    pub fn pick(&mut self, request: &Request<'_>, uv: Vec2) -> Result<Pick> {
        Pick::start(&mut self.recorder, &mut self.showings, request, uv)
    }

    /// Refuses a picture that the device could not hold or read back.
    pub fn check_size(&self, size: UVec2) -> Result<()> {
        const BYTES_PER_GBUFFER_TEXEL: u64 = 16;
        let limits = &self.gpu().device.limits;
        let most_side = limits.max_texture_dimension_2d;
        let most_pixels = limits.max_buffer_size / BYTES_PER_GBUFFER_TEXEL;
        let UVec2 {
            x: width,
            y: height,
        } = size;
        if size.max_element() > most_side || u64::from(width) * u64::from(height) > most_pixels {
            return Err(Diagnostic::new(format!(
                "a picture of {width}×{height} is past this device's limit of {most_side} \
                 pixels a side and {most_pixels} in all"
            )));
        }
        Ok(())
    }

    /// Whether a simulation in the last frame had not reached its moment yet.
    pub fn is_behind(&self) -> bool {
        self.is_behind
    }

    /// The fields in a request's picture of whose past a seek has left some out.
    pub fn forgetful_fields(&self, request: &Request<'_>) -> Vec<&Field> {
        self.showings
            .visible_sets(request)
            .flat_map(Set::forgetful_fields)
            .collect()
    }

    /// The next frame simulates its moment anew.
    pub fn forget_simulations(&mut self) {
        self.showings = Showings::default();
    }
}
