//! Engraves a scale of degrees and a row of signs on a ring in XZ, between radii of 0.9 and 1.

import package::lib::sdf::{fill, stroke};

struct Params {
    /// Multiplies the surface in the grooves.
    ink: vec3f, // = "#603050"
    /// Signs round the ring. Each has five marks.
    signs: f32, // = 36 range(4, 120)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let radius = length(surface.local.xz);
    let lane = (atan2(surface.local.x, surface.local.z + 1e-6) / TAU + 0.5) * params.signs;
    let pixel = max(0.6 * length(fwidth(surface.local.xz)), 1e-6);
    let p = vec2f((fract(lane) - 0.5) * TAU / params.signs, radius - 0.936);
    let to_mark = (fract(5.0 * lane + 0.5) - 0.5) * TAU / (5.0 * params.signs);
    let marks = stroke(to_mark, 0.004, pixel) * fill(0.972 - radius, pixel);
    let rules = stroke(abs(p.y - 0.005) - 0.031, 0.003, pixel);
    let divider = stroke(abs(p.x) - PI / params.signs, 0.004, pixel);
    let kind = u32(lane) % 3u;
    let moon = max(length(p) - 0.02, 0.018 - length(p - vec2f(0.011, 0.0)));
    let star = sqrt(abs(p.x)) + sqrt(abs(p.y)) - 0.175;
    let sun = min(abs(length(p) - 0.018) - 0.002, length(p) - 0.007);
    let sign = fill(select(select(moon, 0.12 * star, kind == 1u), sun, kind == 2u), pixel);
    var out = surface;
    out.color *= mix(vec3f(1.0), params.ink, max(max(marks, rules), max(divider, sign)));
    return out;
}
