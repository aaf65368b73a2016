//! What a material knows of its instances, and what a `transmit` one sees behind itself.

import package::engine::gbuffer::{depth_in, texel_of};
import package::engine::inputs::{behind_color, behind_gbuffer};
import package::engine::object::{inner_radius, letter_center, object};
import package::engine::texels::load_texel;

/// How many instances or particles the object has. Each letter of a solid text or path of an SVG is
/// one.
fn instance_count() -> u32 {
    return object.instance_count;
}

/// In a `vertex` hook, the middle of its letter or path, in object space. Otherwise the origin.
fn instance_center() -> vec3f {
    return letter_center;
}

/// In a `surface` hook, how large the triangle is: the most that `Surface.edge` gets in it.
fn triangle_radius() -> f32 {
    return inner_radius;
}

/// The lit picture of the opaque objects and the background. Black unless the object is `transmit`.
fn scene_color(uv: vec2f) -> vec3f {
    var color = vec3f(0.0);
    @if(transmit) {
        color = textureSampleLevel(behind_color, linear_clamp, uv, 0.0).rgb;
    }
    return color;
}

/// That picture's depth along the view axis; the camera's `far` in the sky.
fn scene_depth(uv: vec2f) -> f32 {
    var depth = frame.camera.far;
    @if(transmit) {
        depth = depth_in(load_texel(behind_gbuffer, texel_of(uv)), frame.camera);
    }
    return depth;
}
