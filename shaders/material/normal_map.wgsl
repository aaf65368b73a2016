//! Adds fine relief from a tangent-space normal map.
//!
//! The frame comes from screen derivatives of position and uv, so the mesh needs no tangents and
//! the relief follows any deformation. Green points up the image, as in glTF.

import package::lib::normal::{decode_normal, uphill};

/// The normal map.
var map: texture_2d<f32>; // = "normal" data

struct Params {
    /// Scales the relief; below 0, bumps become dents.
    strength: f32, // = 1 range(-2, 2)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let lean = decode_normal(textureSample(map, linear_repeat, surface.uv).rgb, params.strength);
    let right = uphill(surface.uv.x, surface.position, surface.normal);
    let down = uphill(surface.uv.y, surface.position, surface.normal);
    var out = surface;
    out.normal = normalize(lean.x * right - lean.y * down + lean.z * surface.normal);
    return out;
}
