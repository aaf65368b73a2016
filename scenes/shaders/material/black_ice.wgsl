//! Rime round a pool of clear ice, in which cracks hang like curtains and bubbles lie at three depths.
//!
//! A glowing ball is sunk in it at the origin, and cracks run from it. Where the screen is warm,
//! the rime melts and the ice is dark and wet.

import package::lib::edge::above;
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
    /// Of the cracks.
    white: vec3f, // = "#f8fbff"
    /// Of the shore.
    rime: vec3f, // = "#f8fbff"
    /// What it all fades to, between the two depths of `haze`.
    mist: vec3f, // = "#f8fbff"
    haze: vec2f, // = [6, 9]
    /// Of the ball.
    radius: f32, // = 0.035 range(0, 0.1)
    /// Of the ball's light.
    warm: vec3f, // = "#ffe9b8"
    /// How far that light reaches.
    glow: f32, // = 0.1 range(0, 1)
    /// How far the cracks have run.
    cracked: f32, // = 0.1 range(0, 1)
    /// Where something heavier fell (x, z), and the radius of the pool.
    impact: vec3f, // = [-1, 0, 0.5]
    /// The ball is out, and has left a hole.
    broken: bool, // = false
}

/// Multiplies what lies in shadow.
const SHADOW = vec3f(0.42, 0.52, 0.72);
const IMPACT_SCALE = 4.0;
const SPOKES = 11.0;
/// How far down the cracks go.
const THICKNESS = 0.024;
const BUBBLE_CELL = 0.044;
/// Cells are longer away from the lens, to hold balls that are seen at a slant.
const BUBBLE_SLANT = vec2f(1.0, 2.2);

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

/// Paints one layer of bubbles, fainter as it lies deeper.
fn bubbles(under: vec3f, p: vec2f, layer: f32, params: Params) -> vec3f {
    let cell_size = BUBBLE_CELL * BUBBLE_SLANT * (1.0 - 0.24 * layer);
    let at = p / cell_size + 7.3 * layer;
    let cell = bitcast<vec2u>(vec2i(floor(at)));
    let luck = random(cell.x, cell.y);
    let dice = fract(luck * vec3f(17.0, 59.0, 211.0));
    let radius = (0.045 + 0.14 * dice.z * dice.z) * step(luck, 0.45);
    let on_level = (fract(at) - 0.35 - 0.3 * dice.xy) * BUBBLE_SLANT;
    // It is measured along the axes of the screen, so that it is round until the slant is too great.
    let right = dpdx(at) * BUBBLE_SLANT;
    let down = dpdy(at) * BUBBLE_SLANT;
    let area = max(abs(determinant(mat2x2f(right, down))), 1e-12);
    let pixels = vec2f(determinant(mat2x2f(on_level, down)), determinant(mat2x2f(right, on_level)));
    let pixel = length(right);
    let offset = pixels / area * vec2f(pixel, max(pixel, 0.3 * length(down)));
    let gap = length(offset) - radius;
    let crescent = fill(radius - length(offset + vec2f(0.14, 0.22) * radius), pixel);
    let spark = fill(length(offset + vec2f(0.35, 0.4) * radius) - 0.22 * radius, pixel);
    let color = mix(mix(under, params.pale, 0.38), params.white, max(0.9 * crescent, spark));
    return mix(under, color, fill(gap, pixel) * (1.0 - 0.33 * layer) * step(0.01, radius));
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

    var color = mix(params.shallow, params.deep, smoothstep(0.12, 0.36, -sight.y));
    let swept = (p - params.impact.xy) * vec2f(0.85, 1.1);
    let offshore = 0.4 * (params.impact.z - length(swept));
    // It pales towards the shore, in two steps.
    color = mix(color, params.shallow, 0.3 * (above(0.03 - offshore) + above(0.07 - offshore)));
    for (var layer = 2.0; layer >= 0.0; layer -= 1.0) {
        color = bubbles(color, p + slope * (0.006 + 0.03 * layer), layer, params);
    }

    // Its light lies in the ice in flat rings.
    let reach = length(p + 0.008 * slope) * (1.0 + 0.05 * grain);
    let edges = saturate((vec3f(1.0, 0.72, 0.5) * params.glow - reach) / slope_of(reach));
    color = mix(color, params.shallow, 0.55 * edges.x);
    color = mix(color, params.pale, 0.6 * edges.y);
    color = mix(color, params.warm, 0.85 * edges.z);

    // One web serves for both, drawn larger round the impact.
    let from_impact = p - params.impact.xy;
    let is_impact = length(p) > params.cracked;
    let web = select(p, from_impact / IMPACT_SCALE, is_impact);
    let run = select(params.cracked, params.impact.z / IMPACT_SCALE, is_impact);
    let kinked = web + 0.004 * (abs(fract(31.0 * web.yx + 17.0 * web) - 0.5) - 0.25);
    let crack = cracks(kinked, slope);
    let foot = 0.8 + 0.25 * grain;
    let open = saturate(1.0 - length(web) * (1.05 + 0.1 * grain) / run);
    let veil = saturate(1.0 - crack.y / foot) * saturate(5.0 * open);
    color = mix(color, params.pale, 0.5 * veil * veil + 0.1 * smoothstep(0.0, 0.06, veil));
    let sideways = normalize(abs(web.yx) + 0.3 * length(web) + 1e-6);
    let across = max(length(fwidth(p) * sideways), 1e-7);
    let offset = crack.x * select(1.0, IMPACT_SCALE, is_impact);
    color = mix(color, params.white, stroke(offset / across, 6.5 * open * line));

    // Meltwater: dark, with a bright lip and streaks of sky.
    let shallows = 0.45 - heat + 0.05 * grain;
    let streak = abs(fract(55.0 * p.y + 0.3 * grain) - 0.5) - 0.09 * sin(90.0 * p.x + 300.0 * p.y);
    let water = mix(0.7 * params.deep, params.shallow, fill(streak, slope_of(55.0 * p.y)));
    color = mix(color, water, 0.85 * fill(shallows, slope_of(shallows)));
    color = mix(color, params.pale, stroke(abs(shallows) / slope_of(shallows), 3.0 * line));

    let hole = length(p) - params.radius - 0.022 * abs(fract(1.43 * atan2(p.y, p.x + 1e-9)) - 0.5);
    color = mix(color, params.shallow, fill(hole, slope_of(hole)) * f32(params.broken));

    let bays = noise(vec3f(7.0 * p, 3.0));
    let shore = offshore + 0.03 * bays + 0.008 * grain + 0.25 * heat * heat;
    let collar = abs(hole) - 0.002 - 0.002 * grain + 0.01 * heat;
    let edge = min(shore, collar);
    // The rime falls away in flat steps of tone.
    let steps = above(shore + 0.035 + 0.02 * bays) + above(shore + 0.1 + 0.04 * bays);
    let drift = params.rime * mix(vec3f(1.0), params.pale, 0.35 * steps);
    let sun = light_at(0u, surface.position);
    let sunlit = smoothstep(0.4, 0.6, shadow(sun, surface.position));
    color = mix(color, drift, fill(edge, slope_of(edge))) * mix(SHADOW, vec3f(1.0), sunlit);
    let depth = project(frame.camera, surface.position).z * (1.0 + 0.08 * bays);
    let far = smoothstep(params.haze.x, params.haze.y, depth);
    // It fades by way of blue, and so is never grey.
    color = mix(color, max(color, params.shallow), saturate(1.8 * far));
    var out = surface;
    out.color = mix(color, params.mist, far * far);
    out.unlit = true;
    return out;
}
