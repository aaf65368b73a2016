//! Lets a share of the surface's colour shine by itself, so that a figure reads in any shadow.
//!
//! Pale colours take the most, which keeps a face warm and clear under a hat.

import package::lib::color::luminance;

struct Params {
    /// Tints that light.
    color: vec3f, // = "#ffeee4"
    /// The share for dark colours.
    dark: f32, // = 0.18 range(0, 1)
    /// The share for pale ones.
    pale: f32, // = 0.45 range(0, 1)
}

/// The hue of the light on bare skin, at a luminance of 1, and how far it overrules the tint.
const WARM = vec3f(1.14, 0.97, 0.88);
const WARMTH = 0.7;

fn surface(surface: Surface, params: Params) -> Surface {
    let paleness = smoothstep(0.1, 0.6, luminance(surface.color));
    // Skin is pale, and has no print.
    let skin = paleness * f32(all(surface.mesh_uv == vec2f(0.0)));
    let plain = mix(params.dark, params.pale, paleness);
    let share = plain + 0.7 * skin * plain * (1.0 - plain);
    let tint = mix(params.color, WARM * luminance(params.color), WARMTH * skin);

    var out = surface;
    out.emissive += surface.color * tint * share;
    out.color *= 1.0 - 0.9 * share;
    return out;
}
