//! Takes a finished picture to where it is seen.

use std::sync::Arc;

use glam::UVec2;
use wgpu::TextureFormat::{Rg11b10Ufloat, Rgba16Float, Rgba32Float};

use super::uniforms::Copying;
use crate::diagnostic::Result;
use crate::gpu::{FINISHED, Recorder, Scope, Target};
use crate::module::{EntryPoint, Input};
use crate::show::Tools;

/// Stretches it over a texture. One that applies the sRGB curve itself, or holds floats, gets
/// linear light.
pub fn present(
    recorder: &mut Recorder,
    tools: &Tools,
    picture: &Target,
    into: &wgpu::TextureView,
) -> Result<()> {
    let format = into.texture().format();
    let takes_linear_light =
        format.is_srgb() || matches!(format, Rgba16Float | Rgba32Float | Rg11b10Ufloat);
    let entry_point = if takes_linear_light {
        EntryPoint::Decoded
    } else {
        EntryPoint::Encoded
    };
    copy(recorder, tools, entry_point, picture, into)
}

/// Averages a supersampled picture down to `size`.
pub fn shrink(
    recorder: &mut Recorder,
    tools: &Tools,
    picture: Arc<Target>,
    size: UVec2,
) -> Result<Arc<Target>> {
    if picture.size() == size {
        return Ok(picture);
    }
    let small = recorder.target(size, FINISHED, 1);
    copy(recorder, tools, EntryPoint::Shrunk, &picture, small.view())?;
    Ok(small)
}

fn copy(
    recorder: &mut Recorder,
    tools: &Tools,
    entry_point: EntryPoint,
    picture: &Target,
    into: &wgpu::TextureView,
) -> Result<()> {
    let size = UVec2::new(into.texture().width(), into.texture().height());
    let copying = Copying {
        size: size.as_vec2(),
        factor: (picture.size().x / size.x) as i32,
    };
    let scope = Scope::default()
        .with(Input::Picture, picture.view())
        .with(Input::Copying, recorder.uniform(&copying));
    recorder.fullscreen("present", &tools.copy, entry_point, &scope, into)
}
