//! Looks inside a frame: at one channel of the G-buffer, at a field, or at which object lies under a point.

use std::sync::Arc;

use glam::Vec2;

use super::frame::{Drawn, visit};
use super::geometry::{self, Purpose, View};
use super::moment::Moment;
use super::values::Values;
use super::{Renderer, Request, prepare};
use crate::diagnostic::Result;
use crate::gpu::{Attachment, DEPTH, FINISHED, Readback, Recorder, Target};
use crate::show::Tools;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Channel {
    /// An index into `NAMES`. The show must have been loaded with all channels.
    Stored(usize),
    Field(usize),
}

impl Channel {
    /// Also the entry points of `engine/inspect.wgsl`.
    pub const NAMES: [&str; 5] = ["albedo", "normal", "depth", "outline", "mask"];

    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES
            .iter()
            .position(|known| *known == name)
            .map(Self::Stored)
    }
}

pub fn show(
    recorder: &mut Recorder,
    tools: &Tools,
    channel: Channel,
    drawn: &Drawn<'_>,
) -> Result<Arc<Target>> {
    let mut scope = drawn.moment.scope(recorder);
    ["gbuffer", "extras"]
        .into_iter()
        .zip(&drawn.gbuffer)
        .for_each(|(name, target)| scope.set(name, target.view()));
    let entry = match channel {
        Channel::Stored(index) => Channel::NAMES[index],
        Channel::Field(index) => {
            drawn
                .fields
                .get(index)
                .into_iter()
                .for_each(|field| scope.set("input_picture", &field.view));
            "field"
        }
    };
    let picture = recorder.target(drawn.picture.size(), FINISHED, 1);
    recorder.fullscreen("inspect", &tools.inspect, entry, &scope, picture.view())?;
    Ok(picture)
}

impl Renderer {
    /// The object of the outgoing or only scene that is drawn at a screen uv. It waits for the GPU.
    pub fn pick(&mut self, request: &Request<'_>, uv: Vec2) -> Result<Option<usize>> {
        let (recorder, shot, size) = (&mut self.recorder, request.plan.from, request.size);
        let (staging, simulation) = (
            &request.show.cues[shot.cue].staging,
            &mut visit(&mut self.visits, request, shot).simulation,
        );
        simulation.advance(recorder, request, staging, shot.clock, Some(0))?;
        let mut moment = Moment::new(&staging.scene, shot.clock, size, request.hand.orbit);
        moment.pointer = request.hand.apply(moment.pointer);
        let things = prepare::prepare(
            recorder,
            staging,
            Values::new(&moment, &simulation.maps(&moment)),
            simulation,
        )?;
        let ([ids, depth], scope) = (
            [wgpu::TextureFormat::R32Uint, DEPTH].map(|format| recorder.target(size, format, 1)),
            moment.scope(recorder),
        );
        let into = Attachment {
            colors: vec![ids.view()],
            depth: Some(depth.view()),
            clear_colors: true,
            clear_depth: true,
            viewport: None,
        };
        geometry::draw(
            recorder,
            Purpose::Pick,
            &View::of(moment.camera, moment.size),
            &into,
            things.iter().collect(),
            &scope,
            Vec::new(),
        )?;
        let at = (uv * moment.size).as_uvec2().min(size - 1);
        Ok(
            (u32::from_le_bytes(Readback::now(recorder, &ids)?[(at.x, at.y)].0) as usize)
                .checked_sub(1),
        )
    }
}
