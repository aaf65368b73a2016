//! Works out ambient occlusion from a half-size drawing of the solid things' depth, before any of
//! them is shaded. `engine/occlusion.wgsl` has the method.

use std::sync::Arc;

use super::geometry;
use super::moment::Moment;
use super::prepare::Prepared;
use super::sample::Sample;
use super::uniforms::{Eye, Occluding};
use crate::diagnostic::Result;
use crate::gpu::{Recorder, Scope, Target};
use crate::module::{EntryPoint, Input};
use crate::show::Staging;

const LABEL: &str = "ambient occlusion";
/// The share of light that arrives, and the depth at which it does.
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rg16Float;
/// Of the camera's distance to its target.
const USUAL_RADIUS: f32 = 0.1;

/// `None` for a scene that has none.
pub fn draw(
    recorder: &mut Recorder,
    staging: &Staging,
    moment: &Moment<'_>,
    sample: Option<Sample>,
    solid_things: Vec<&Prepared<'_>>,
    shared: &Scope<'_>,
) -> Result<Option<Arc<Target>>> {
    let (Some(program), Some(written)) = (&staging.occlusion, &staging.scene.ambient_occlusion)
    else {
        return Ok(None);
    };
    let size = (moment.size.as_uvec2() + 1) / 2;
    let eye = Eye {
        size: size.as_vec2(),
        ..Eye::of(moment)
    };
    let depth = geometry::draw_depth(recorder, &eye, solid_things, shared)?;

    let mut radius = moment.clock.number(&written.radius);
    if radius <= 0.0 {
        radius = USUAL_RADIUS * moment.camera.focus;
    }
    let occluding = recorder.uniform(&Occluding {
        radius,
        strength: moment.clock.number(&written.strength),
        pattern_turn: sample.map_or(0.0, Sample::turn),
    });
    let mut scope = shared
        .inner()
        .with(Input::Occluding, occluding)
        .with(Input::SolidDepthTexels, depth.view());
    let noisy = recorder.target(size, FORMAT, 1);
    recorder.fullscreen(LABEL, program, EntryPoint::Occlude, &scope, noisy.view())?;
    scope.set(Input::Picture, noisy.view());
    let smooth = recorder.target(size, FORMAT, 1);
    recorder.fullscreen(LABEL, program, EntryPoint::Smoothen, &scope, smooth.view())?;
    Ok(Some(smooth))
}
