//! Takes a finished picture to where it is seen.

use std::sync::Arc;

use encase::ShaderType;
use glam::{UVec2, Vec2};

use crate::diagnostic::Result;
use crate::gpu::{FINISHED, Recorder, Scope, Target};
use crate::show::Tools;

/// `Copying` in `engine/copy.wgsl`.
#[derive(ShaderType)]
struct Copying {
    size: Vec2,
    factor: i32,
}

fn copy(
    recorder: &mut Recorder,
    tools: &Tools,
    entry: &'static str,
    picture: &Target,
    into: &wgpu::TextureView,
) -> Result<()> {
    let size = UVec2::new(into.texture().width(), into.texture().height());
    let copying = recorder.uniform(&Copying {
        size: size.as_vec2(),
        factor: (picture.size().x / size.x) as i32,
    });
    recorder.fullscreen(
        "present",
        &tools.copy,
        entry,
        &Scope::default()
            .with("input_picture", picture.view())
            .with("copying", copying),
        into,
    )
}

/// Stretches it over a texture. One that applies the sRGB curve itself, or holds floats, gets linear light.
pub fn present(
    recorder: &mut Recorder,
    tools: &Tools,
    picture: &Target,
    into: &wgpu::TextureView,
) -> Result<()> {
    use wgpu::TextureFormat::{Rg11b10Ufloat, Rgba16Float, Rgba32Float};
    let format = into.texture().format();
    copy(
        recorder,
        tools,
        if format.is_srgb() || matches!(format, Rgba16Float | Rgba32Float | Rg11b10Ufloat) {
            "decoded"
        } else {
            "encoded"
        },
        picture,
        into,
    )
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
    copy(recorder, tools, "shrunk", &picture, small.view())?;
    Ok(small)
}
