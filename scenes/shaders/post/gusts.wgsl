//! Curls of wind at the pointer: pen strokes that blow in from the left and roll up.

import package::lib::stroke::stroke;

struct Params {
    /// Of the strokes.
    color: vec3f, // = "#ffffff"
    /// Of the line under each, which shows it against snow.
    ink: vec3f, // = "#6a78c8"
    /// The radius of the largest curl, in heights of the frame.
    size: f32, // = 0.06 range(0.01, 0.3)
    /// Gusts a second.
    speed: f32, // = 0.55 range(0, 3) accumulate(1)
}

/// Lengths along a stroke are in radii of its curl, and 0 is where that begins.
const TAIL = 8.0;
const CURL = 9.0;
/// How fast the curl tightens.
const TIGHTEN = 0.17;

/// The half width of a stroke, 0 to 1, at a length along it.
fn pressure(along: f32, phase: f32) -> f32 {
    let ends = saturate(0.3 * (along + TAIL)) * saturate(0.4 * (CURL - along));
    let off = (along - mix(-TAIL - 6.0, CURL + 6.0, phase)) / 8.0;
    return ends * saturate(1.0 - off * off) * saturate(8.0 * min(phase, 1.0 - phase));
}

/// The offset from a stroke's middle, and its pressure. The curl is round the origin; y is down.
fn curl(p: vec2f, phase: f32) -> vec2f {
    let radius = max(length(p), 1e-4);
    let angle = atan2(p.x, p.y + 1e-6);
    let turned = angle + TAU * round((-log(radius) / TIGHTEN - angle) / TAU);
    if turned >= 0.0 {
        return vec2f(radius - exp(-TIGHTEN * turned), pressure(turned, phase));
    }
    let tail = 1.0 - 0.3 * sin(0.57 * p.x) + 0.35 * (cos(0.7 * p.x) - 1.0);
    return vec2f(p.y - tail, pressure(p.x, phase) * step(p.x, 0.0));
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let unit = params.size * frame.framed_size.y;
    let place = (pixel.uv - frame.pointer.uv) * frame.size / unit;
    if abs(place.y) > 3.0 || abs(place.x + 3.0) > 7.0 {
        return pixel;
    }
    var out = pixel;
    // The middle and the radius of each curl. One with a negative radius rolls downwards.
    var curls = array(vec3f(0.0, -0.7, 1.0), vec3f(1.7, 0.4, 0.62), vec3f(-1.0, 1.7, -0.7));
    for (var i = 0; i < 3; i++) {
        let radius = abs(curls[i].z);
        let p = (place - curls[i].xy) / vec2f(radius, curls[i].z);
        let line = curl(p, fract(params.speed + f32(i) / 3.0));
        let off = line.x * radius * unit;
        let width = 0.15 * unit * line.y;
        out.color = mix(out.color, params.ink, stroke(off - 0.4 * width, 1.3 * width));
        out.color = mix(out.color, params.color, stroke(off, width));
    }
    return out;
}
