//! Colours the surface by how far it lies above or below a level, after deformation.
//!
//! t = (y − level) / extent in the object's space. −1 is `low`, 0 is `middle` and 1 is `high`.

import package::lib::gradient::staircase;

struct Params {
    /// Colour of the troughs.
    low: vec3f, // = "#3b4f9e"
    /// Colour at `level`.
    middle: vec3f, // = "#71b3dd"
    /// Colour of the crests.
    high: vec3f, // = "#ccf2ff"
    /// The height at rest.
    level: f32, // = 0 range(-5, 5)
    /// How far from `level` the colours `low` and `high` are reached.
    extent: f32, // = 0.05 range(0.01, 5)
    /// Flat bands on each side of `level`, as on a map; 0 is smooth.
    bands: u32, // = 0 range(0, 8)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let height = (surface.local.y - params.level) / max(params.extent, 1e-6);
    let t = min(abs(height), 1.0);
    let banded = staircase(t, max(f32(params.bands), 1.0), 0.08);
    var out = surface;
    let extreme = select(params.low, params.high, height > 0.0);
    out.color = mix(params.middle, extreme, select(t, banded, params.bands > 0u));
    return out;
}
