//! For transition modules: the two scenes. Their colours are finished and sRGB-encoded.

import package::engine::gbuffer::read_pixel_within;
import package::engine::inputs::{
    from_picture, from_levels, from_gbuffer, from_extras, to_picture, to_levels, to_gbuffer,
    to_extras, draft_picture, crossing,
};
import package::engine::matte::over_backdrop;

/// The outgoing scene's camera, in that scene's world space.
var<private> from_camera: Camera;
/// The incoming scene's camera, in that scene's world space.
var<private> to_camera: Camera;

/// The outgoing picture at a screen `uv` (0 to 1 from the top left): sRGB-encoded, 0 to 1.
fn from_color(uv: vec2f) -> vec3f {
    return over_backdrop(textureSampleLevel(from_picture, linear_clamp, uv, 0.0));
}

/// The incoming picture at a screen `uv` (0 to 1 from the top left): sRGB-encoded, 0 to 1.
fn to_color(uv: vec2f) -> vec3f {
    return over_backdrop(textureSampleLevel(to_picture, linear_clamp, uv, 0.0));
}

/// The outgoing picture at a screen `uv` (0 to 1 from the top left), blurred over about 2^`level`
/// pixels: sRGB-encoded, 0 to 1.
fn from_blurred(uv: vec2f, level: f32) -> vec3f {
    return over_backdrop(textureSampleLevel(from_levels, linear_clamp, uv, level));
}

/// The incoming picture at a screen `uv` (0 to 1 from the top left), blurred over about 2^`level`
/// pixels: sRGB-encoded, 0 to 1.
fn to_blurred(uv: vec2f, level: f32) -> vec3f {
    return over_backdrop(textureSampleLevel(to_levels, linear_clamp, uv, level));
}

/// The outgoing scene at a screen `uv` (0 to 1 from the top left): its sRGB-encoded colour, with
/// its depth, world position, normal, outline and mask.
fn from_pixel(uv: vec2f) -> Pixel {
    var pixel = read_pixel_within(from_gbuffer, from_extras, crossing.scene_size, uv, from_camera);
    pixel.color = from_color(uv);
    return pixel;
}

/// The incoming scene at a screen `uv` (0 to 1 from the top left): its sRGB-encoded colour, with
/// its depth, world position, normal, outline and mask.
fn to_pixel(uv: vec2f) -> Pixel {
    var pixel = read_pixel_within(to_gbuffer, to_extras, crossing.scene_size, uv, to_camera);
    pixel.color = to_color(uv);
    return pixel;
}

/// The sRGB-encoded colour at a screen `uv`, through a camera that flies from shot to shot. Calling
/// it makes that camera draw both sides: once if they share a set, and otherwise cross-faded.
fn flight_color(uv: vec2f) -> vec3f {
    return mix(from_color(uv), to_color(uv), crossing.progress);
}

/// What the module's `draft` hook returned at a screen `uv`, as sRGB-encoded colour, 0 to 1. That
/// hook runs first, at half the width and height, so wide blurs cost a quarter there.
fn draft_color(uv: vec2f) -> vec3f {
    return over_backdrop(textureSampleLevel(draft_picture, linear_clamp, uv, 0.0));
}
