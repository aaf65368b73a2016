//! Lifts the surface by a water field's height, and shades it with the field's slope at each pixel.
//!
//! The normal does not depend on the mesh, so a coarse mesh shows fine ripples.

import package::lib::normal::{decode_normal, raise_normal};

/// A field that runs `wave_equation`, as `{ field = "name" }`.
var map: texture_2d<f32>; // = "black" data
/// A tiling normal map of wavelets too fine for the field. Two copies drift across each other.
var detail: texture_2d<f32>; // = "normal" data

struct Params {
    /// Multiplies the field's height and slope.
    strength: f32, // = 1 range(0, 4)
    /// Multiplies the slope of `detail`.
    detail_strength: f32, // = 0.15 range(0, 1)
    /// Tiles of `detail` in one scene unit.
    detail_scale: f32, // = 0.5 range(0.05, 8)
    /// Tiles that it drifts each second.
    detail_speed: f32, // = 0.02 range(0, 0.5) accumulate(1)
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let m = vertex.world_from_object;
    let uv = map_uv((m * vec4f(vertex.position, 1.0)).xyz);
    let height = textureSampleLevel(map, linear_clamp, uv, 0.0).x;
    // The world's up in the object's space: the middle column of the matrix's inverse.
    let across = cross(m[1].xyz, m[2].xyz);
    let cofactors = vec3f(across.y, cross(m[2].xyz, m[0].xyz).y, cross(m[0].xyz, m[1].xyz).y);
    let up = cofactors / dot(m[0].xyz, across);
    var out = vertex;
    out.position += up * (height * params.strength);
    // `surface` tilts the normal, so the engine need not work it out here.
    out.normal = vertex.normal;
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let water = textureSampleLevel(map, linear_clamp, map_uv(surface.position), 0.0);
    var slope = water.zw * params.strength;
    if detail_is_set {
        let uv = surface.position.xz * params.detail_scale;
        let one = textureSample(detail, linear_repeat, uv + vec2f(params.detail_speed, 0.0)).rgb;
        let other = textureSample(detail, linear_repeat, uv * 1.37 - params.detail_speed).rgb;
        let lean = decode_normal(0.5 * (one + other), params.detail_strength);
        slope += vec2f(-lean.x, lean.y) / lean.z;
    }
    var out = surface;
    out.normal = raise_normal(surface.normal, slope);
    return out;
}
