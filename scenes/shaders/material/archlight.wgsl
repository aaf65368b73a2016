//! The stone of a round hall, lit by a sun on the world's Y axis and by three arches in its wall.
//!
//! The sun lays a pool on the floor. Each arch lights its gilded reveal, and lays a paved fan.

import package::lib::edge::above;
import package::lib::stroke::contours;

struct Params {
    /// The light of each arch, in the order of their bearings.
    colors: array<vec4f, 3>, // = ["#ffc080", "#f898d0", "#40d0b8"]
    colors_count: u32,
    /// How far each has opened, in the same order.
    open: vec3f, // = [1, 1, 1] range(0, 1)
    /// Of the stone in the sun's light.
    stone: vec3f, // = "#641e36"
    /// Of the stone that nothing lights.
    dark: vec3f, // = "#200f26"
    /// How much light the sun gives.
    sun: f32, // = 1 range(0, 1)
    /// Where somebody stands on the floor, and shades it.
    feet: vec3f, // = [0, 0, 50] range(-20, 20)
}

/// Radians from +Z to the first arch, and from each to the next.
const FIRST = 0.8203;
const APART = 0.733;
/// The wall's radius, half an arch's width, and the height at which it begins to curve.
const WALL = 12.85;
const HALF_WIDTH = 3.14;
const SPRING = 5.0;
/// How far an arch's light carries along the wall, and over the floor.
const WALL_REACH = 0.55;
const FLOOR_REACH = 7.0;
const GILDING = vec3f(0.42, 0.13, 0.03);
const SUN = vec3f(0.0, 7.0, 0.0);
/// The radius of the sun's pool, and the height at which its light on the wall fails.
const POOL = 9.0;
const GLOOM = 11.0;
/// Half the width and half the length of the shadow at `feet`.
const SHADOW = vec2f(0.6, 0.5);

/// The share of a pixel under hatching that swells with `amount`, until it is solid.
fn engraved(amount: f32, line: f32) -> f32 {
    let cut = above(amount - 2.0 * abs(fract(line) - 0.5));
    return mix(cut, saturate(amount), smoothstep(0.25, 0.5, fwidth(line)));
}

fn in_shadow(p: vec2f, feet: vec2f) -> f32 {
    let away = normalize(feet);
    let offset = vec2f(dot(p, vec2f(away.y, -away.x)), dot(p - feet, away));
    return engraved(2.0 - 1.8 * length(offset / SHADOW), 14.0 * offset.y);
}

fn surface(surface: Surface, params: Params) -> Surface {
    let p = surface.position;
    let round_hall = atan2(p.x, p.z + 1e-6);
    let arch = u32(clamp(round((round_hall - FIRST) / APART), 0.0, 2.0));
    let bearing = FIRST + APART * f32(arch);
    let outwards = vec3f(sin(bearing), 0.0, cos(bearing));
    let across = p.x * outwards.z - p.z * outwards.x;
    let inwards = WALL - dot(p, outwards);
    let is_floor = p.y < 0.01;

    let to_sun = saturate(dot(surface.normal, normalize(SUN - p)));
    let on_stone = to_sun * to_sun * (1.5 - p.y / GLOOM) / (1.0 + 0.06 * p.y);
    let pool = 2.2 * (1.0 - length(p.xz) / POOL) + 0.3;
    let sunlight = params.sun * select(on_stone, pool, is_floor);
    let line = select(7.0 * (p.y + 8.0 * round_hall), 6.0 * length(p.xz), is_floor);
    var color = mix(params.dark, 0.36 * params.stone + 0.5 * params.dark, above(sunlight - 0.25));
    color = mix(color, params.stone, engraved(3.0 * sunlight - 1.9, line));
    color = mix(color, params.dark, in_shadow(p.xz, params.feet.xz) * f32(is_floor));

    let from_opening = length(vec2f(across, max(p.y - SPRING, 0.0))) - HALF_WIDTH;
    let is_reveal = above(0.6 - abs(dot(surface.normal, outwards)));
    let reveal = is_reveal * above(WALL_REACH - from_opening) * f32(inwards < 0.7);
    let fan = across / (HALF_WIDTH - 0.1 * inwards);
    let pen = 2.0 * frame.framed_size.y / 1080.0;
    let joints = max(contours(inwards, pen), contours(2.5 * fan + 0.5 * floor(inwards), pen));
    let fading = 2.0 * (params.open[arch] - inwards / FLOOR_REACH);
    let carpet = above(1.0 - abs(fan)) * engraved(fading, 3.0 * inwards) * (1.0 - 0.6 * joints);
    let spilt = params.open[arch] * select(reveal, 0.24 * carpet, is_floor);
    let tint = select(GILDING, params.colors[arch].rgb, is_floor);

    var out = surface;
    out.color *= mix(color, tint, spilt);
    out.outline = vec4f(0.4 * params.dark, 1.0);
    out.unlit = true;
    return out;
}
