//! Rime round a pool of clear ice, in which cracks hang like curtains and bubbles lie in stacks.
//!
//! The ice has cracked round a ball that is sunk in it at the origin. Where the screen is warm, the
//! rime melts and the ice is dark and wet.

import package::lib::noise::noise;
import package::lib::sdf::fill;
import package::lib::stroke::stroke;

/// A screen field of warmth.
var warmth: texture_2d<f32>; // = "black" data

struct Params {
    /// Of the depths.
    deep: vec3f, // = "#0f2f6c"
    /// Of the ice at a grazing angle.
    shallow: vec3f, // = "#3d93c8"
    /// Of what is frozen in it.
    pale: vec3f, // = "#a8dce8"
    /// Of the rime.
    white: vec3f, // = "#f8fbff"
    /// The middle of the pool (x, z), and its radius.
    pool: vec3f, // = [0, -0.01, 0.27]
    /// Of the ball.
    radius: f32, // = 0.035 range(0, 0.1)
    /// Where a drip lands (x, z).
    drip: vec2f, // = [0.07, 0.02]
    /// How far its rings have spread, from 0 to 1.
    rings: f32, // = 0 range(0, 1)
}

const SPOKES = 11.0;
/// How far down the cracks go.
const THICKNESS = 0.011;
const BUBBLE_CELL = 0.034;

/// The distance to a crack (x), and how far down the line of sight meets it (y), where 1 is its
/// foot. The crack passes `offset` from the point on the surface, at right angles to `normal`.
fn curtain(offset: f32, normal: vec2f, slope: vec2f) -> vec2f {
    let closing = -dot(normal, slope) * THICKNESS;
    let meets = offset * closing > 0.0;
    return vec2f(abs(offset), select(9.0, abs(offset) / max(abs(closing), 1e-6), meets));
}

fn spoke(index: f32) -> vec2f {
    let id = u32(index + SPOKES) % u32(SPOKES);
    let angle = (index + 0.5 + 0.6 * (random(id, 1u) - 0.5)) * TAU / SPOKES;
    return vec2f(cos(angle), sin(angle));
}

/// The nearest of the spokes, and of the rungs that join them as in a web.
fn cracks(p: vec2f, slope: vec2f) -> vec2f {
    let guess = floor(atan2(p.y, p.x + 1e-9) * SPOKES / TAU);
    let middle = spoke(guess);
    let index = guess - f32(middle.x * p.y < middle.y * p.x);
    let first = spoke(index);
    let second = spoke(index + 1.0);
    let a = vec2f(-first.y, first.x);
    let b = vec2f(-second.y, second.x);
    var nearest = min(curtain(dot(p, a), a, slope), curtain(dot(p, b), b, slope));
    let id = u32(index + 2.0 * SPOKES) % u32(SPOKES);
    for (var rung = 0u; rung < 2u; rung++) {
        let luck = random(id, 2u + rung);
        let normal = normalize(mix(first, second, fract(luck * 37.0)));
        let reach = (0.052 + 0.035 * luck) * (1.0 + 1.2 * f32(rung));
        nearest = min(nearest, curtain(dot(p, normal) - reach, normal, slope));
    }
    return nearest;
}

/// Paints one layer of bubbles. Every layer has them in the same places, smaller as it lies deeper.
fn bubbles(under: vec3f, p: vec2f, layer: f32, params: Params) -> vec3f {
    let at = p / BUBBLE_CELL;
    let cell = bitcast<vec2u>(vec2i(floor(at)));
    let luck = random(cell.x, cell.y);
    let dice = fract(luck * vec3f(17.0, 59.0, 211.0));
    let radius = (0.05 + 0.24 * dice.z * dice.z) * (1.0 - 0.2 * layer) * step(luck, 0.6);
    let offset = fract(at) - 0.3 - 0.4 * dice.xy;
    let gap = length(offset) - radius;
    let pixel = max(length(vec2f(dot(offset, dpdx(at)), dot(offset, dpdy(at)))), 1e-7);
    let size = pixel / max(length(offset), 1e-4);
    let crescent = fill(radius - length(offset + 0.3 * radius * vec2f(-0.6, -1.0)), size);
    let color = mix(mix(params.pale, params.shallow, 0.3 * layer), params.white, 0.8 * crescent);
    return mix(under, color, fill(gap, size) * (0.9 - 0.2 * layer) * step(0.01, radius));
}

fn slope_of(value: f32) -> f32 {
    return max(length(vec2f(dpdx(value), dpdy(value))), 1e-7);
}

fn surface(surface: Surface, params: Params) -> Surface {
    let p = surface.position.xz;
    let sight = -view_direction(surface.position);
    let slope = sight.xz / max(0.25 - sight.y, 0.2);
    let heat = textureSampleLevel(warmth, linear_clamp, surface.screen, 0.0).x;
    let line = frame.framed_size.y / 1080.0;
    let grain = noise(vec3f(45.0 * p, 0.0));

    var color = mix(params.shallow, params.deep, smoothstep(0.13, 0.33, -sight.y));
    for (var layer = 3.0; layer >= 0.0; layer -= 1.0) {
        color = bubbles(color, p + slope * (0.003 + 0.0055 * layer), layer, params);
    }

    // The sunken half of the ball, or the hollow that it leaves.
    let miss = length(cross(surface.position, normalize(vec3f(slope.x, -0.6, slope.y))));
    let ghost = fill(miss - params.radius, slope_of(miss)) * step(dot(p, slope), 0.0);
    color = mix(color, params.pale, ghost * (0.3 + 0.35 * miss / params.radius));

    let kinked = p + 0.004 * (abs(fract(31.0 * p.yx + 17.0 * p) - 0.5) - 0.25);
    let crack = cracks(kinked, slope);
    let foot = 0.8 + 0.25 * grain;
    let veil = saturate(1.0 - crack.y / foot);
    color = mix(color, params.pale, 0.5 * veil * veil + 0.1 * smoothstep(0.0, 0.06, veil));
    let across = max(length(fwidth(p) * normalize(abs(p.yx) + 0.3 * length(p) + 1e-6)), 1e-7);
    color = mix(color, params.white, stroke(crack.x / across, 2.6 * line));

    // Meltwater: dark, with a bright lip and streaks of sky.
    let shallows = 0.45 - heat + 0.05 * grain;
    let streak = abs(fract(55.0 * p.y + 0.3 * grain) - 0.5) - 0.09 * sin(90.0 * p.x + 300.0 * p.y);
    let water = mix(0.7 * params.deep, params.shallow, fill(streak, slope_of(55.0 * p.y)));
    color = mix(color, water, 0.85 * fill(shallows, slope_of(shallows)));
    color = mix(color, params.pale, stroke(abs(shallows) / slope_of(shallows), 3.0 * line));

    let from_drip = distance(p, params.drip);
    let wave = (from_drip - 0.06 * params.rings) / 0.008;
    let ring = stroke(abs(wave - clamp(round(wave), -2.0, 0.0)) / slope_of(wave), 3.5 * line);
    color = mix(color, params.white, ring * (1.0 - params.rings) * step(1e-3, params.rings));

    let shore = params.pool.z - distance(p, params.pool.xy) + 0.006 * grain + 0.25 * heat * heat;
    let collar = abs(length(p) - params.radius) - 0.0045 - 0.003 * grain + 0.01 * heat;
    let edge = min(shore, collar);
    let wind = 22.0 * shore + 0.5 * sin(23.0 * p.x) + 0.4 * sin(31.0 * p.y + 9.0 * p.x);
    let hollow = fract(wind) * saturate(1.0 - 6.0 * slope_of(wind)) * step(shore, 0.0);
    let drift = mix(params.white, params.pale, hollow * hollow);
    var out = surface;
    out.color = mix(color, drift, fill(edge, slope_of(edge)));
    out.unlit = true;
    return out;
}
