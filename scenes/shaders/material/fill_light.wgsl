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

fn surface(surface: Surface, params: Params) -> Surface {
    let share = mix(params.dark, params.pale, smoothstep(0.1, 0.6, luminance(surface.color)));
    var out = surface;
    out.emissive += surface.color * params.color * share;
    out.color *= 1.0 - 0.9 * share;
    return out;
}
