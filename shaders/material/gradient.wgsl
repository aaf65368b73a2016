//! Colours the surface with a ramp along its uv, or along an axis of the object or the world.
//!
//! t = (point · axis − start) / (end − start), and the colour is that of `stops` at t.

import package::lib::gradient::{along, ramp, staircase};

struct Params {
    /// Up to eight `[position, colour]` pairs, in order.
    stops: array<vec4f, 8>, // = [[0, "#3f8f9b"], [1, "#f6c9a0"]]
    stops_count: u32,
    /// The space that `axis` is in.
    space: u32, // = "uv" one_of("uv", "local", "world")
    /// The way the ramp runs. In uv, x is u and y is v.
    axis: vec3f, // = [0, 1, 0] range(-1, 1)
    /// Where along the axis position 0 lies.
    start: f32, // = 0 range(-10, 10)
    /// Where along the axis position 1 lies.
    end: f32, // = 1 range(-10, 10)
    /// Prints the ramp in this many flat bands; below 2 it is smooth.
    bands: u32, // = 0 range(0, 16)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let place = along(params.space, params.axis, surface.uv, surface.local, surface.position);
    let span = params.end - params.start;
    let t = (place - params.start) / select(span, 1e-6, span == 0.0);
    let banded = staircase(saturate(t), max(f32(params.bands) - 1.0, 1.0), 0.04);
    var out = surface;
    out.color = ramp(params.stops, params.stops_count, select(t, banded, params.bands > 1u));
    return out;
}
