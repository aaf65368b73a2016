//! Stone in the light of three arches, which stand in a round wall about the world's Y axis.
//!
//! Each spills its colour on its mouldings and piers, and lays a paved fan of it on the floor.

import package::lib::edge::above;
import package::lib::stroke::contours;

struct Params {
    /// The light of each arch, in the order of their bearings.
    colors: array<vec4f, 3>, // = ["#ffffff"]
    colors_count: u32,
    /// Of the stone that only the hall's light reaches.
    stone: vec3f, // = "#5c1c38"
    /// Of the stone that nothing lights.
    dark: vec3f, // = "#241028"
    /// How much light there is. At 0 all is dark.
    strength: f32, // = 1 range(0, 1)
}

/// Radians from +Z to the first arch, and from each to the next.
const FIRST = 0.8203;
const APART = 0.6283;
/// The wall's radius, half an arch's width, and the height at which it begins to curve.
const WALL = 12.85;
const HALF_WIDTH = 3.14;
const SPRING = 5.0;
/// How far the light carries along the wall, and over the floor.
const WALL_REACH = 2.4;
const FLOOR_REACH = 11.0;

fn surface(surface: Surface, params: Params) -> Surface {
    let p = surface.position;
    let arch = clamp(round((atan2(p.x, p.z) - FIRST) / APART), 0.0, 2.0);
    let bearing = FIRST + APART * arch;
    let outwards = vec3f(sin(bearing), 0.0, cos(bearing));
    let across = p.x * outwards.z - p.z * outwards.x;
    let inwards = WALL - dot(p, outwards);
    let pen = frame.framed_size.y / 1080.0;

    let lamp = (WALL - 2.2) * outwards + vec3f(0.0, 0.7 * SPRING, 0.0);
    let facing = saturate(0.2 + dot(surface.normal, normalize(lamp - p)));
    let from_opening = length(vec2f(across, max(p.y - SPRING, 0.0))) - HALF_WIDTH;
    let on_wall = facing * saturate(1.0 - from_opening / WALL_REACH);

    let fan = across / (HALF_WIDTH - 0.2 * inwards);
    let joints = max(contours(inwards, 2.0 * pen), contours(2.5 * fan + 0.5 * floor(inwards), 2.0 * pen));
    let on_floor = above(1.0 - abs(fan)) * (1.0 - inwards / FLOOR_REACH);
    let is_floor = p.y < 0.01;
    let light = params.strength * select(on_wall, on_floor, is_floor);

    let hatch = contours(7.0 * (p.y + across), 2.5 * pen);
    let hall = above(params.strength * dot(surface.normal, -outwards) - 0.45) * (1.0 - 0.5 * hatch);
    let tint = params.colors[u32(arch)].rgb;
    var color = mix(params.dark, params.stone * params.strength, hall);
    color = mix(color, 0.04 * tint + params.dark, above(light - 0.16) * (1.0 - 0.5 * hatch));
    color = mix(color, 0.16 * tint * tint + params.dark, above(light - 0.52));
    color = mix(color, 0.6 * tint, above(light - 0.84));

    var out = surface;
    out.color *= color * (1.0 - 0.5 * joints * f32(is_floor));
    out.outline = vec4f(0.4 * params.dark, 1.0);
    out.unlit = true;
    return out;
}
