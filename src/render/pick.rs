//! Finds what is drawn at a point of the picture.

use std::sync::Arc;

use glam::Vec2;

use super::flight::Flight;
use super::geometry::{self, GeometryPass};
use super::prepare;
use super::request::Request;
use super::showing::Showing;
use super::showings::Showings;
use super::uniforms::Eye;
use super::values::Values;
use crate::diagnostic::Result;
use crate::gpu::{Attachment, DEPTH, Progress, Readback, Recorder, Target};
use crate::module::Input;
use crate::show::{Area, Draw};

/// Materials run only to see what they cut away, so they get no light and see nothing behind them.
const UNLIT: [Input; 11] = [
    Input::Lights,
    Input::ShadowAtlas,
    Input::ShadowAtlasTexels,
    Input::ShadowTints,
    Input::Occlusion,
    Input::EnvironmentMap,
    Input::EnvironmentDiffuseMap,
    Input::PanoramaMap,
    Input::BehindColor,
    Input::SolidDepth,
    Input::BehindGbuffer,
];

/// The answer, on its way back from the GPU.
pub struct Pick {
    /// One pixel, with the draw's index plus 1.
    id: Readback,
}

impl Pick {
    /// Draws the one pixel at a uv of the output, in the shot that has more of the picture. Only
    /// the draws that `counts` takes can be found, or hide others.
    pub(super) fn start(
        recorder: &mut Recorder,
        showings: &mut Showings,
        request: &Request<'_>,
        uv: Vec2,
        counts: impl Fn(&Draw) -> bool,
    ) -> Result<Self> {
        let uv = request.picture_area().locate(uv);
        let is_on_a_bar = uv.saturate() != uv;
        let counts = |draw: &Draw| counts(draw) && !is_on_a_bar;
        let id = draw_ids(recorder, showings, request, Some(uv), counts)?;
        Ok(Self {
            id: Readback::start(recorder, &id, None),
        })
    }

    /// The draw's index; `None` for the background.
    pub fn poll(&self) -> Result<Progress<Option<usize>>> {
        Ok(self.id.poll()?.map(|pixel| {
            let id = u32::from_le_bytes(pixel[(0, 0)].0);
            (id as usize).checked_sub(1)
        }))
    }
}

/// A picture of the shot that has more of the output, with each draw's index plus 1. With
/// `only_at`, it is the one pixel at that uv of the picture.
pub(super) fn draw_ids(
    recorder: &mut Recorder,
    showings: &mut Showings,
    request: &Request<'_>,
    only_at: Option<Vec2>,
    counts: impl Fn(&Draw) -> bool,
) -> Result<Arc<Target>> {
    let mut request = *request;
    request.effort.visible = Some(0);
    let conditions = showings.conditions(&request);
    let signals = conditions.of(request.plan.main_shot());
    let Showing {
        set, view, inputs, ..
    } = showings.get(&request, &signals)?;
    view.flight = Flight::of(&request, &conditions)?;
    set.step_to_present(recorder, inputs)?;
    let moment = view.moment(inputs);
    let fields = set.field_textures(&moment, inputs);
    let values = Values::new(&moment, &fields);
    let mut things = prepare::prepare(recorder, inputs.staging, values, set, request.extent)?;

    things.retain(|thing| counts(thing.draw));
    let mut eye = Eye::of(&moment);
    if let Some(uv) = only_at {
        eye.camera = moment.camera.narrowed(Area {
            corner: uv - 0.5 / moment.size,
            size: 1.0 / moment.size,
        });
        eye.size = Vec2::ONE;
    }
    let size = eye.size.as_uvec2();
    let id = recorder.target(size, wgpu::TextureFormat::R32Uint, 1);
    let depth = recorder.target(size, DEPTH, 1);
    let into = Attachment {
        depth: Some(depth.view().clone()),
        ..Attachment::of(id.view()).cleared()
    };
    let scope = moment.scope(recorder).with_blank(&UNLIT);
    let things = things.iter().collect();
    let pass = geometry::draw(recorder, GeometryPass::Pick, &eye, into, things, &scope)?;
    pass.close(recorder)?;
    Ok(id)
}
