//! Ambient occlusion from a picture of depth, after McGuire et al., "Scalable Ambient Obscurance"
//! (2012).
//!
//! `occlude` takes a spiral of taps round each texel, turned by its place in a block of 4 × 4.
//! `smoothen` then averages such a block, which leaves no pattern. Both store the share of light,
//! and the depth at which it arrives.

import package::engine::gbuffer::true_depth;
import package::engine::inputs::{input_picture, solid_depth_texels};
import package::engine::moment::{Screen, begin_pixel, screen_corner};

struct Occluding {
    unread: vec4u,
    radius: f32,
    strength: f32,
    pattern_turn: f32,
}

var<uniform> occluding: Occluding;

const TAPS = 10;
/// Things that rise by less than this sine are taken as the surface's own facets.
const FLAT = 0.1;
/// Of the picture's height.
const WIDEST = 0.2;

fn depth_at(texel: vec2i) -> f32 {
    let last = vec2i(textureDimensions(solid_depth_texels)) - 1;
    let stored = textureLoad(solid_depth_texels, clamp(texel, vec2i(0), last), 0).x;
    return true_depth(stored, frame.camera);
}

/// Along the camera's right, down and forward.
fn point_at(texel: vec2i) -> vec3f {
    let depth = depth_at(texel);
    let uv = (vec2f(texel) + 0.5) / vec2f(textureDimensions(solid_depth_texels));
    return vec3f(off_axis(frame.camera, uv) * mix(depth, 1.0, frame.camera.orthographic), depth);
}

/// The way to whichever of two neighbours is more likely on the same surface.
fn slope_along(texel: vec2i, step: vec2i, here: vec3f) -> vec3f {
    let ahead = point_at(texel + step) - here;
    let behind = here - point_at(texel - step);
    let last = vec2i(textureDimensions(solid_depth_texels)) - 1;
    let is_first = any(texel - step < vec2i(0));
    let is_ahead = is_first || (abs(ahead.z) < abs(behind.z) && all(texel + step <= last));
    return select(behind, ahead, is_ahead);
}

@vertex
fn vertex_main(@builtin(vertex_index) index: u32) -> Screen {
    return screen_corner(index);
}

@fragment
fn occlude(in: Screen) -> @location(0) vec4f {
    _ = begin_pixel(in);
    let texel = vec2i(in.position.xy);
    let here = point_at(texel);
    let right = slope_along(texel, vec2i(1, 0), here);
    let down = slope_along(texel, vec2i(0, 1), here);
    let normal = normalize(cross(normalize(down), normalize(right)));

    let size = vec2f(textureDimensions(solid_depth_texels));
    let view_height = 2.0 * frame.camera.half_size.y * mix(here.z, 1.0, frame.camera.orthographic);
    let reach = min(occluding.radius / view_height, WIDEST) * size.y;
    let rank = f32((texel.x & 3) + 4 * (texel.y & 3));
    let first_angle = TAU * (rank * 7.0 / 16.0 + occluding.pattern_turn);
    var hidden = 0.0;
    for (var i = 0; i < TAPS; i++) {
        let angle = first_angle + 2.39996323 * f32(i);
        let distance = 1.0 + reach * (f32(i) + (rank + 0.5) / 16.0) / f32(TAPS);
        let tap = texel + vec2i(round(distance * vec2f(cos(angle), sin(angle))));
        let offset = point_at(clamp(tap, vec2i(0), vec2i(size) - 1)) - here;
        let squared = max(dot(offset, offset), 1e-20);
        let rise = dot(offset, normal) * inverseSqrt(squared);
        let nearness = saturate(1.0 - squared / (2.0 * occluding.radius * occluding.radius));
        hidden += saturate(rise - FLAT) * nearness;
    }
    let open = saturate(1.0 - 2.2 * hidden / f32(TAPS));
    return vec4f(open, min(here.z, 60000.0), 0.0, 1.0);
}

@fragment
fn smoothen(in: Screen) -> @location(0) vec4f {
    let texel = vec2i(in.position.xy);
    let last = vec2i(textureDimensions(input_picture)) - 1;
    let depth = textureLoad(input_picture, texel, 0).g;
    var sum = vec2f(0.0);
    for (var i = 0; i < 16; i++) {
        let at = clamp(texel + vec2i(i & 3, i >> 2u) - 2, vec2i(0), last);
        let other = textureLoad(input_picture, at, 0);
        sum += vec2f(other.r, 1.0) * f32(abs(other.g - depth) <= 0.03 * depth);
    }
    let open = max(sum.x / max(sum.y, 1.0), 1e-4);
    return vec4f(pow(open, occluding.strength), depth, 0.0, 1.0);
}
