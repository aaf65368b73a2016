//! Colours the surface with a ramp that repeats and travels.
//!
//! t = fract(repeat · point · axis − speed · time).
//! After its last stop the ramp returns to the first.

import package::lib::gradient::{along, ramp};

struct Params {
    /// Up to eight `[position, colour]` pairs, in order, between 0 and 1.
    stops: array<vec4f, 8>, // = [[0, "#3f8f9b"], [0.33, "#f6c9a0"], [0.67, "#e58f7b"]]
    stops_count: u32,
    /// The space that `axis` is in.
    space: u32, // = "uv" one_of("uv", "local", "world")
    /// The way the ramp travels. In uv, x is u and y is v.
    axis: vec3f, // = [0, 1, 0] range(-1, 1)
    /// Repeats in one unit along the axis.
    repeat: f32, // = 1 range(0, 16)
    /// Repeats that pass each second.
    speed: f32, // = 0.2 range(-2, 2) accumulate(1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let place = along(params.space, params.axis, surface.uv, surface.local, surface.position);
    let first = params.stops[0];
    let last = params.stops[max(params.stops_count, 1u) - 1u].w;
    let t = first.w + fract(place * params.repeat - params.speed - first.w);
    let returned = saturate((t - last) / max(first.w + 1.0 - last, 1e-6));
    var out = surface;
    out.color = mix(ramp(params.stops, params.stops_count, t), first.rgb, returned);
    return out;
}
