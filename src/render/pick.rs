//! Finds the object that is drawn at a point of the picture.

use glam::{UVec2, Vec2};

use super::geometry::{self, GeometryPass};
use super::prepare;
use super::request::{Effort, Request};
use super::showings::{Showing, Showings};
use super::uniforms::Eye;
use super::values::Values;
use crate::diagnostic::Result;
use crate::gpu::{Attachment, DEPTH, Progress, Readback, Recorder};
use crate::module::Input;

/// Materials run only to see what they cut away, so they get no light and see nothing behind them.
const UNLIT: [Input; 7] = [
    Input::Lights,
    Input::ShadowAtlas,
    Input::EnvironmentMap,
    Input::EnvironmentDiffuseMap,
    Input::PanoramaMap,
    Input::BehindColor,
    Input::BehindGbuffer,
];

/// The answer, on its way back from the GPU.
pub struct Pick {
    /// At each pixel, the object's index plus 1.
    ids: Readback,
    pixel: UVec2,
}

impl Pick {
    /// In the outgoing or only scene, at a screen uv.
    pub(super) fn start(
        recorder: &mut Recorder,
        showings: &mut Showings,
        request: &Request<'_>,
        uv: Vec2,
    ) -> Result<Self> {
        let request = &Request {
            effort: Effort::LEAST,
            ..*request
        };
        let Showing { set, view, inputs } = showings.get(request, request.plan.from)?;
        set.step_to_present(recorder, inputs)?;
        let moment = view.moment(&inputs.staging.scene, inputs.clock, request.visitor);
        let fields = set.field_textures(&moment);
        let things = prepare::prepare(
            recorder,
            inputs.staging,
            Values::new(&moment, &fields),
            set,
            request.extent,
        )?;

        let ids = recorder.target(request.size, wgpu::TextureFormat::R32Uint, 1);
        let depth = recorder.target(request.size, DEPTH, 1);
        let into = Attachment {
            depth: Some(depth.view().clone()),
            ..Attachment::of(ids.view()).cleared()
        };
        let scope = moment.scope(recorder).with_blank(&UNLIT);
        let pass = geometry::draw(
            recorder,
            GeometryPass::Pick,
            &Eye::of(&moment),
            into,
            things.iter().collect(),
            &scope,
        )?;
        pass.close(recorder)?;
        Ok(Self {
            ids: Readback::start(recorder, &ids, None),
            pixel: (uv * moment.size).as_uvec2().min(request.size - 1),
        })
    }

    /// The object's index; `None` for the background.
    pub fn poll(&self) -> Result<Progress<Option<usize>>> {
        Ok(match self.ids.poll()? {
            Progress::Waiting(fence) => Progress::Waiting(fence),
            Progress::Done(ids) => {
                let id = u32::from_le_bytes(ids[(self.pixel.x, self.pixel.y)].0);
                Progress::Done((id as usize).checked_sub(1))
            }
        })
    }
}
