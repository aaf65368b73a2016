//! A leaf of a bronze door, engraved with half of the sign of dawn, its rings and its rays. Light
//! runs out along the grooves from the sign, which many palms have worn bright.
//!
//! The shut leaves lie in XY, and meet where X is 0.

import package::lib::sdf::{fill, stroke};
import package::lib::stroke::contours;

struct Params {
    /// The height of the sign's middle.
    level: f32, // = 11.3 range(0, 20)
    /// Of the metal.
    color: vec3f, // = "#7a68a4"
    /// Of its worn edges.
    gleam: vec3f, // = "#d89888"
    /// Of its tarnish.
    patina: vec3f, // = "#3c2c68"
    /// Of its grooves.
    ink: vec3f, // = "#261a44"
    /// Of the light.
    light: vec3f, // = "#8ff5e0"
    /// How far the light has run.
    reach: f32, // = 0 range(0, 10)
    /// Of the light from within.
    amber: vec3f, // = "#ffc458"
    /// How brightly that shines through the keyhole.
    shine: f32, // = 0 range(0, 1)
}

const KEYHOLE = vec2f(0.0, 0.43);
/// Where the light starts.
const TOUCH = vec2f(0.0, 0.02);
/// The radii of the patch that is worn bright.
const POLISH = vec2f(0.4, 0.36);
const MEDAL = 0.62;
/// How fast the light's glow fades, for each metre from a groove.
const GLOW = 40.0;

fn to_sign(p: vec2f) -> f32 {
    let q = p + vec2f(0.0, 0.12);
    let dome = max(abs(length(q) - 0.33), -q.y);
    let horizon = length(vec2f(max(q.x - 0.46, 0.0), q.y));
    let gleam = length(vec2f(max(q.x - 0.2, 0.0), q.y + 0.2));
    return min(min(dome, horizon), min(gleam, distance(p, KEYHOLE) - 0.045)) - 0.017 - 0.003 * sin(29.0 * p.x + 17.0 * p.y) - 0.002 * sin(71.0 * p.x - 43.0 * p.y);
}

/// The distance to the nearest groove.
fn to_groove(p: vec2f) -> f32 {
    let radius = length(p);
    let turn = atan2(p.y, p.x + 1e-5) / TAU;
    let inner = abs(abs(radius - MEDAL - 0.1) - 0.1);
    let outer = abs(abs(abs(radius - 2.0) - 0.56) - 0.08);
    let lane = abs(fract(24.0 * turn) - 0.5);
    let points = max(abs(radius - 1.36 + 1.06 * lane) * 0.22, abs(radius - 1.09) - 0.27);
    let rays = max(abs(fract(48.0 * turn) - 0.5) * radius * TAU / 48.0, 1.52 - radius);
    return min(min(min(inner, outer), min(points, rays)) - 0.009, to_sign(p));
}

fn surface(surface: Surface, params: Params) -> Surface {
    let p = vec2f(abs(surface.local.x), surface.local.y - params.level);
    let radius = length(p);
    let turn = atan2(p.y, p.x + 1e-5) / TAU;
    let pixel = max(0.6 * length(fwidth(p)), 1e-5);
    let groove = to_groove(p);
    let is_point = f32(radius < 1.36 - 1.06 * abs(fract(24.0 * turn) - 0.5) && radius > MEDAL);
    let is_ray = f32(radius > 1.52 && fract(24.0 * turn + 0.25) < 0.5);
    let is_band = f32(abs(abs(radius - 2.0) - 0.56) < 0.08);
    let weather = 0.5 + 0.25 * sin(23.0 * surface.local.x + sin(2.0 * p.y)) * sin(7.0 * p.x + 1.3 * p.y);

    var color = mix(params.patina, params.color, max(max(is_point, is_band), 0.45 * is_ray));
    color = mix(color, params.patina, 0.5 * smoothstep(0.6, 0.64, weather));
    let hatch = contours(34.0 * (p.x + p.y), 2.0 * frame.framed_size.y / 1080.0);
    color = mix(color, params.ink, 0.6 * hatch * (1.0 - is_point) + 0.16 * radius);
    // The polish is deepest where a palm rests, and frays into strokes.
    let rubbed = 1.0 - length((p - TOUCH) / POLISH) + 0.05 * sin(150.0 * (surface.position.x + p.y));
    color = mix(color, params.color, 0.3 * smoothstep(0.0, 0.04, rubbed) + 0.5 * smoothstep(0.4, 0.44, rubbed));
    let stud = vec2f((fract(28.0 * turn) - 0.5) * TAU * radius / 28.0, radius - MEDAL - 0.1);
    color = mix(color, params.ink, fill(length(stud) - 0.046, pixel));
    color = mix(color, params.gleam, fill(length(stud) - 0.032, pixel));
    color = mix(color, params.gleam, 0.8 * fill(to_groove(p + vec2f(0.0, 0.014)), pixel));

    let lit = saturate(30.0 * (params.reach - distance(vec2f(surface.position.x, p.y), TOUCH)));
    color += 0.2 * params.light * lit * exp(-GLOW * max(groove, 0.0));
    color = mix(color, mix(params.ink, params.light, lit), fill(groove, pixel));

    let key = p - KEYHOLE;
    color = mix(color, mix(params.ink, params.amber, saturate(3.0 * params.shine)), fill(length(key) - 0.05, pixel));
    var out = surface;
    out.color = mix(color, params.ink, stroke(p.x, 0.01, pixel) * f32(radius > MEDAL));
    out.unlit = true;
    return out;
}
