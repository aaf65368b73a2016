//! Light runs along the grooves of a carving from one point, and spills on the stone in flat rings.

import package::lib::sdf::fill;

/// The carving, white on black, in the stone's uv.
var map: texture_2d<f32>; // = "black" srgb

struct Params {
    /// Where the light starts.
    center: vec3f, // = [0, 0, 0] range(-10, 10)
    /// How far along the grooves it has run.
    reach: f32, // = 0 range(0, 1)
    /// The radius of the spill.
    spill: f32, // = 0 range(0, 2)
    /// Of the grooves.
    color: vec3f, // = "#8ff5e0"
}

fn surface(surface: Surface, params: Params) -> Surface {
    let away = distance(surface.position, params.center);
    let pixel = max(fwidth(away), 1e-5);
    let carved = textureSample(map, linear_clamp, surface.mesh_uv).r;
    let rings = fill(away - params.spill, pixel) + 1.5 * fill(away - 0.7 * params.spill, pixel);
    var out = surface;
    out.emissive += params.color * mix(0.035 * rings, fill(away - params.reach, pixel), carved);
    return out;
}
