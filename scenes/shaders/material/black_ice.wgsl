//! A pool of clear ice in a field of rime. It is cracked where she fell, and bubbles lie in it.
//!
//! The pearl's light lies on it in flat rings. Where the screen is warm, the rime melts.

import package::lib::edge::above;
import package::lib::noise::noise;
import package::lib::sdf::fill;
import package::lib::stroke::stroke;

/// A screen field of warmth.
var warmth: texture_2d<f32>; // = "black" data

struct Params {
    /// Of the depths.
    deep: vec3f, // = "#1c4c94"
    /// Of the ice by the shore.
    shallow: vec3f, // = "#3d93c8"
    /// Of what is frozen in it.
    pale: vec3f, // = "#a8dce8"
    /// Of the rime.
    white: vec3f, // = "#f8fbff"
    /// The pool's middle (x, z), and its two radii.
    pool: vec4f, // = [0, 0, 1, 1]
    /// Where the cracks start (x, z), and how far they run.
    impact: vec3f, // = [0, 0, 1]
    /// Where the pearl is.
    pearl: vec3f, // = [0, 0, 0]
    /// Of its light.
    warm: vec3f, // = "#ffdca0"
    /// How far that light reaches.
    glow: f32, // = 0.1 range(0, 0.5)
    /// The length of the rays that fall between her fingers.
    rays: f32, // = 0 range(0, 1)
    /// The radius of the ripple of thaw that runs out from it.
    thaw: f32, // = 0 range(0, 2)
}

/// Multiplies what lies in shadow.
const SHADOW = vec3f(0.3, 0.36, 0.52);
const SPOKES = 11.0;
const BUBBLE_CELL = 0.045;

fn spoke(index: f32) -> vec2f {
    let id = u32(index + SPOKES) % u32(SPOKES);
    let angle = (index + 0.5 + 0.6 * (random(id, 1u) - 0.5)) * TAU / SPOKES;
    return vec2f(cos(angle), sin(angle));
}

/// The distance to the nearest of the spokes, and of the rungs that join them as in a web.
fn cracks(p: vec2f) -> f32 {
    let guess = floor(atan2(p.y, p.x + 1e-9) * SPOKES / TAU);
    let middle = spoke(guess);
    let index = guess - f32(middle.x * p.y < middle.y * p.x);
    let first = spoke(index);
    let second = spoke(index + 1.0);
    let across = vec2f(p.y, -p.x);
    var nearest = min(abs(dot(across, first)), abs(dot(across, second)));
    let id = u32(index + 2.0 * SPOKES) % u32(SPOKES);
    for (var rung = 0u; rung < 2u; rung++) {
        let luck = random(id, 2u + rung);
        let normal = normalize(mix(first, second, fract(luck * 37.0)));
        let reach = (0.21 + 0.14 * luck) * (1.0 + 0.9 * f32(rung));
        nearest = min(nearest, abs(dot(p, normal) - reach));
    }
    return nearest;
}

/// How much of a bubble covers a point.
fn bubble(p: vec2f, size: f32) -> f32 {
    let at = p / BUBBLE_CELL;
    let cell = bitcast<vec2u>(vec2i(floor(at)));
    let luck = random(cell.x, cell.y);
    let dice = fract(luck * vec3f(170.0, 590.0, 2110.0));
    let radius = (0.03 + 0.12 * dice.z * dice.z) * size;
    let gap = length(fract(at) - 0.3 - 0.4 * dice.xy) - radius;
    return fill(gap, 0.6 * length(fwidth(at))) * step(luck, 0.12);
}

fn surface(surface: Surface, params: Params) -> Surface {
    let p = surface.position.xz;
    let sight = -view_direction(surface.position);
    let slope = sight.xz / max(0.25 - sight.y, 0.2);
    let heat = textureSampleLevel(warmth, linear_clamp, surface.screen, 0.0).x;
    let line = frame.framed_size.y / 1080.0;
    let grain = noise(vec3f(22.0 * p, 0.0));
    let bays = noise(vec3f(3.5 * p, 3.0));
    let offshore = 1.0 - length((p - params.pool.xy) / params.pool.zw) + 0.1 * bays + 0.4 * heat * heat;

    var color = mix(params.shallow, params.deep, smoothstep(0.0, 0.3, offshore));
    color = mix(color, params.pale, 0.45 * bubble(p, 1.0));
    color = mix(color, params.shallow, 0.5 * bubble(p + 0.01 * slope, 0.7));

    let web = p - params.impact.xy;
    let kinked = web + 0.03 * (abs(fract(5.0 * web.yx + 3.0 * web) - 0.5) - 0.25);
    let open = saturate(1.0 - length(web) / params.impact.z);
    let across = max(0.6 * length(fwidth(p)), 1e-7);
    // Each crack shows again at its foot, deep in the ice.
    color = mix(color, params.shallow, 0.5 * stroke(cracks(kinked + 0.012 * slope) / across, 12.0 * open * line));
    color = mix(color, params.pale, stroke(cracks(kinked) / across, 6.0 * open * line));

    // Meltwater lies in rings where the screen is warm.
    color = mix(color, params.shallow, 0.35 * above(heat - 0.45) + 0.3 * above(heat - 0.7));

    let shore = offshore + 0.02 * grain;
    color = mix(color, params.pale, above(-shore));
    color = mix(color, params.white, above(-shore - 0.1 - 0.06 * bays));

    let sun = light_at(0u, surface.position);
    color *= mix(SHADOW, vec3f(1.0), smoothstep(0.4, 0.6, shadow(sun, surface.position)));

    let reach = distance(p, params.pearl.xz);
    let bearing = atan2(p.y - params.pearl.z, p.x - params.pearl.x + 1e-6);
    let ray = above(sin(9.0 * bearing + 1.4 * sin(4.0 * bearing)) - 0.35);
    color = mix(color, params.warm, 0.8 * ray * pow(saturate(1.0 - reach / max(params.rays, 1e-4)), 3.0));
    color = mix(color, params.warm, 0.07 * above(params.glow - reach));
    color = mix(color, params.warm, 0.2 * above(0.72 * params.glow - reach));
    color = mix(color, params.warm, 0.5 * above(0.48 * params.glow - reach));
    let ripple = min(abs(reach - params.thaw), 3.0 * abs(reach - 0.88 * params.thaw));
    color = mix(color, params.warm, above(0.004 * saturate(1.0 - params.thaw) - ripple) * step(0.01, params.thaw));

    var out = surface;
    out.color = color;
    out.unlit = true;
    return out;
}
