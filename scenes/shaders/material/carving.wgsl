//! Bands of ornament on both faces of the round gate: rules, a running wave and a row of eyes.

import package::lib::sdf::{fill, stroke};

struct Params {
    /// Of the inlay. Its alpha is its strength.
    color: vec4f, // = "#ffd0a8"
    /// Light that it gives off.
    glow: f32, // = 0.3 range(0, 3)
}

/// The middle of the opening, in the gate's own space.
const CENTRE = vec2f(0.0, 1.6);
/// The angle that one stone of the ring spans, and the radius of its eye.
const STONE = 0.26097;
const EYES = 2.13;
const LINE = 0.014;

fn surface(surface: Surface, params: Params) -> Surface {
    let place = surface.local.xy - CENTRE;
    let radius = length(place);
    let stones = atan2(place.x, place.y + 1e-6) / STONE;
    let pixel = max(0.7 * length(fwidth(place)), 1e-5);

    let within = vec2f((stones - round(stones)) * STONE * EYES, radius - EYES);
    let lids = length(vec2f(within.x, abs(within.y) + 0.16)) - 0.26;
    let eye = max(stroke(lids, LINE, pixel), fill(length(within) - 0.05, pixel));
    let wave = stroke(radius - 1.91 - 0.025 * cos(3.0 * TAU * stones), LINE, pixel);
    let rule = stroke(abs(radius - 2.145) - 0.155, 0.7 * LINE, pixel);
    let on_face = abs(abs(surface.local.z) - 0.312) < 0.02 && radius < 2.36;
    let inlay = max(eye, max(wave, rule)) * f32(on_face) * params.color.a;

    var out = surface;
    out.color = mix(out.color, params.color.rgb, inlay);
    out.emissive += params.color.rgb * params.glow * inlay;
    return out;
}
