//! Draws frames one after another, and keeps the sets and views that they use.

use std::sync::Arc;

use glam::{UVec2, Vec2};

use super::copies::Copies;
use super::drawings::Drawings;
use super::frame;
use super::pick::Pick;
use super::request::Request;
use super::set::Set;
use super::showings::{Showing, Showings};
use crate::diagnostic::{Diagnostic, Result};
use crate::gpu::{Gpu, Progress, Recorder, Target};
use crate::show::{Conditions, Draw, Field};

pub struct Renderer {
    pub recorder: Recorder,
    showings: Showings,
    /// Of the output and of the scenes, in the last frame.
    sizes: [UVec2; 2],
    is_behind: bool,
}

impl Renderer {
    pub fn new(gpu: Arc<Gpu>) -> Self {
        Self {
            recorder: Recorder::new(gpu),
            showings: Showings::default(),
            sizes: [UVec2::ZERO; 2],
            is_behind: false,
        }
    }

    pub fn gpu(&self) -> &Arc<Gpu> {
        &self.recorder.gpu
    }

    /// What a request's signals follow from, with their past as this renderer has drawn it.
    pub fn conditions<'r>(&self, request: &Request<'r>) -> Conditions<'r> {
        self.showings.conditions(request)
    }

    /// Records a frame and returns its finished picture. `recorder.end_frame` submits it.
    pub fn draw(&mut self, request: &Request<'_>) -> Result<Arc<Target>> {
        self.begin(request)?;
        let picture = frame::draw(&mut self.recorder, &mut self.showings, request)?;
        self.is_behind = self.showings.visible_sets(request).any(Set::is_behind);
        Ok(picture)
    }

    /// Records the next of a frame's drawings.
    pub fn draw_sample(&mut self, request: &Request<'_>, drawings: &mut Drawings) -> Result<()> {
        self.begin(request)?;
        frame::draw_sample(&mut self.recorder, &mut self.showings, request, drawings)
    }

    fn begin(&mut self, request: &Request<'_>) -> Result<()> {
        let sizes = [request.size, request.scene_size()];
        self.check_size(request.size.max(request.scene_size()))?;
        if self.sizes != sizes {
            self.sizes = sizes;
            self.recorder.forget_targets();
        }
        self.is_behind = false;
        Ok(())
    }

    /// Brings the simulations to a request's time, a batch of steps in each poll, so that `draw`
    /// has little to record.
    pub fn replay(&mut self, request: &Request<'_>) -> Result<Progress<()>> {
        self.check_size(request.size)?;
        self.showings.keep_only_planned(request);
        for shot in request.visible_shots() {
            let signals = self.conditions(request).of(shot);
            let Showing { set, inputs, .. } = self.showings.get(request, &signals)?;
            if set.replay_batch(&mut self.recorder, inputs)? {
                return Ok(Progress::Waiting(self.recorder.end_frame()));
            }
        }
        Ok(Progress::Done(()))
    }

    /// Starts to find the draw that shows at a uv of the output, among the draws that count.
    pub fn pick(
        &mut self,
        request: &Request<'_>,
        uv: Vec2,
        counts: impl Fn(&Draw) -> bool,
    ) -> Result<Pick> {
        Pick::start(&mut self.recorder, &mut self.showings, request, uv, counts)
    }

    /// Starts to copy the fields of a request's picture off the device. Returns their bytes.
    pub fn copy_fields(&mut self, request: &Request<'_>, copies: &mut Copies) -> u64 {
        copies.start(&mut self.recorder, &self.showings, request)
    }

    /// On a new device, fields go on from the copies that were made on the old one.
    pub fn restore_fields(&mut self, copies: &mut Copies) {
        copies.restore(&mut self.showings);
    }

    /// In one picture.
    pub fn most_pixels(&self) -> u64 {
        const BYTES_PER_GBUFFER_TEXEL: u64 = 16;
        self.gpu().device.limits.max_buffer_size / BYTES_PER_GBUFFER_TEXEL
    }

    /// Refuses a picture that the device could not hold or read back.
    pub fn check_size(&self, size: UVec2) -> Result<()> {
        let most_side = self.gpu().device.limits.max_texture_dimension_2d;
        let most_pixels = self.most_pixels();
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
