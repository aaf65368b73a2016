//! Takes a finished picture to where it is seen.

use std::sync::Arc;

use glam::UVec2;
use wgpu::TextureFormat::{Rg11b10Ufloat, Rgba16Float, Rgba32Float};

use super::effects::finished;
use super::request::Request;
use super::uniforms::Copying;
use crate::diagnostic::Result;
use crate::gpu::{COLOR, FINISHED, Recorder, Scope, Target};
use crate::module::{EntryPoint, Input};
use crate::show::{Area, Tools};

/// The numbers that an export takes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Delivery {
    /// 8 or 16 bits, sRGB-encoded, with straight alpha.
    #[default]
    Bytes,
    Words,
    /// Linear half floats, premultiplied.
    Light,
}

/// The last conversion of a finished picture.
pub fn deliver(
    recorder: &mut Recorder,
    tools: &Tools,
    picture: Arc<Target>,
    delivery: Delivery,
) -> Result<Arc<Target>> {
    let (entry_point, format) = match delivery {
        Delivery::Bytes if picture.texture.format() == FINISHED => return Ok(picture),
        Delivery::Bytes => (EntryPoint::AsBytes, FINISHED),
        Delivery::Words => (EntryPoint::AsWords, wgpu::TextureFormat::Rgba16Uint),
        Delivery::Light => (EntryPoint::AsLight, COLOR),
    };
    let delivered = recorder.target(picture.size(), format, 1);
    copy(
        recorder,
        tools,
        entry_point,
        &picture,
        delivered.view(),
        Area::WHOLE,
    )?;
    Ok(delivered)
}

/// Stretches it over a texture. One that applies the sRGB curve itself, or holds floats, gets
/// linear light.
pub fn present(
    recorder: &mut Recorder,
    tools: &Tools,
    picture: &Target,
    into: &wgpu::TextureView,
) -> Result<()> {
    present_within(recorder, tools, picture, into, Area::WHOLE)
}

/// The same, over a part of the texture. The rest is left for the caller to cover.
pub fn present_within(
    recorder: &mut Recorder,
    tools: &Tools,
    picture: &Target,
    into: &wgpu::TextureView,
    area: Area,
) -> Result<()> {
    let format = into.texture().format();
    let takes_linear_light =
        format.is_srgb() || matches!(format, Rgba16Float | Rgba32Float | Rg11b10Ufloat);
    let entry_point = if takes_linear_light {
        EntryPoint::Decoded
    } else {
        EntryPoint::Encoded
    };
    copy(recorder, tools, entry_point, picture, into, area)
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
    let small = recorder.target(size, finished(tools), 1);
    copy(
        recorder,
        tools,
        EntryPoint::Shrunk,
        &picture,
        small.view(),
        Area::WHOLE,
    )?;
    Ok(small)
}

/// Stretches a picture that a render scale has made smaller than it is shown.
pub fn enlarge(
    recorder: &mut Recorder,
    request: &Request<'_>,
    picture: Arc<Target>,
) -> Result<Arc<Target>> {
    let size = request.picture_size();
    if picture.size().cmpge(size).all() {
        return Ok(picture);
    }
    let tools = &request.show.tools;
    let large = recorder.target(size, finished(tools), 1);
    present(recorder, tools, &picture, large.view())?;
    Ok(large)
}

/// Sets a picture that does not fill the output in black.
pub fn add_bars(
    recorder: &mut Recorder,
    request: &Request<'_>,
    picture: Arc<Target>,
) -> Result<Arc<Target>> {
    if request.picture_size() == request.size {
        return Ok(picture);
    }
    let tools = &request.show.tools;
    let output = recorder.target(request.size, finished(tools), 1);
    copy(
        recorder,
        tools,
        EntryPoint::Boxed,
        &picture,
        output.view(),
        request.picture_area(),
    )?;
    Ok(output)
}

/// `area` is where the picture goes.
fn copy(
    recorder: &mut Recorder,
    tools: &Tools,
    entry_point: EntryPoint,
    picture: &Target,
    into: &wgpu::TextureView,
    area: Area,
) -> Result<()> {
    let size = UVec2::new(into.texture().width(), into.texture().height());
    let copying = Copying {
        factor: (picture.size().x / size.x) as i32,
        ..Copying::within(area, size)
    };
    let scope = Scope::default()
        .with(Input::Picture, picture.view())
        .with(Input::Copying, recorder.uniform(&copying));
    recorder.fullscreen("present", &tools.copy, entry_point, &scope, into)
}
