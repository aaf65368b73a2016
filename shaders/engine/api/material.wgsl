//! For material modules: their instances, and what a `transmit` object sees behind itself.

import package::engine::gbuffer::{depth_in, texel_of};
import package::engine::inputs::{behind_color, behind_gbuffer};
import package::engine::object::{inner_radius, letter_center, object};
import package::engine::texels::load_texel;

/// How many instances or particles the object has; 1 for a plain mesh. Each letter of a solid text
/// or path of an SVG counts as one.
fn instance_count() -> u32 {
    return object.instance_count;
}

/// In a `vertex` hook, the middle of the vertex's letter or SVG path, in object space. On other
/// meshes and in other hooks, the origin.
fn instance_center() -> vec3f {
    return letter_center;
}

/// In a `surface` hook, the radius in pixels of the largest circle within the triangle, which is
/// the most that `Surface.edge` gets there.
fn triangle_radius() -> f32 {
    return inner_radius;
}

/// The linear light of the opaque objects and the background at a screen `uv` (0 to 1 from the top
/// left). Black unless the object's `alpha_mode` is `transmit`.
fn scene_color(uv: vec2f) -> vec3f {
    var color = vec3f(0.0);
    @if(transmit) {
        color = textureSampleLevel(behind_color, linear_clamp, uv, 0.0).rgb;
    }
    return color;
}

/// The opaque objects' depth along the view axis, in scene units, at a screen `uv` (0 to 1 from the
/// top left). It is the camera's `far` in the sky, or if the `alpha_mode` is not `transmit`.
fn scene_depth(uv: vec2f) -> f32 {
    var depth = frame.camera.far;
    @if(transmit) {
        depth = depth_in(load_texel(behind_gbuffer, texel_of(uv)), frame.camera);
    }
    return depth;
}
