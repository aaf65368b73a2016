//! What a transition sees of its two scenes. Colours are finished and sRGB-encoded.

import package::engine::gbuffer::read_pixel_within;
import package::engine::inputs::{
    from_picture, from_levels, from_gbuffer, from_extras, to_picture, to_levels, to_gbuffer,
    to_extras, draft_picture, crossing,
};
import package::engine::matte::over_backdrop;

var<private> from_camera: Camera;
var<private> to_camera: Camera;

fn from_color(uv: vec2f) -> vec3f {
    return over_backdrop(textureSampleLevel(from_picture, linear_clamp, uv, 0.0));
}

fn to_color(uv: vec2f) -> vec3f {
    return over_backdrop(textureSampleLevel(to_picture, linear_clamp, uv, 0.0));
}

/// The outgoing picture blurred over about 2^level pixels.
fn from_blurred(uv: vec2f, level: f32) -> vec3f {
    return over_backdrop(textureSampleLevel(from_levels, linear_clamp, uv, level));
}

/// The incoming picture blurred over about 2^level pixels.
fn to_blurred(uv: vec2f, level: f32) -> vec3f {
    return over_backdrop(textureSampleLevel(to_levels, linear_clamp, uv, level));
}

/// The outgoing scene's G-buffer and colour.
fn from_pixel(uv: vec2f) -> Pixel {
    var pixel = read_pixel_within(from_gbuffer, from_extras, crossing.scene_size, uv, from_camera);
    pixel.color = from_color(uv);
    return pixel;
}

/// The incoming scene's G-buffer and colour.
fn to_pixel(uv: vec2f) -> Pixel {
    var pixel = read_pixel_within(to_gbuffer, to_extras, crossing.scene_size, uv, to_camera);
    pixel.color = to_color(uv);
    return pixel;
}

/// The picture through a camera that flies from one shot to the other. Calling it makes that camera
/// draw both sides: once if they are shots of one set, and otherwise they are cross-faded.
fn flight_color(uv: vec2f) -> vec3f {
    return mix(from_color(uv), to_color(uv), crossing.progress);
}

/// What the optional hook `draft(uv, progress) -> vec3f` drew. It runs first, at half the width and
/// height, so wide blurs cost a quarter there.
fn draft_color(uv: vec2f) -> vec3f {
    return over_backdrop(textureSampleLevel(draft_picture, linear_clamp, uv, 0.0));
}
