//! A pool of ice in a field of rime. It is cracked where she fell, and starred with frost.
//!
//! The pearl's light lies on it in flat rings. Where that thaws it, or the screen is warm, it is
//! dark and clear.

import package::lib::edge::above;
import package::lib::noise::noise;
import package::lib::sdf::fill;
import package::lib::stroke::stroke;

/// A screen field of warmth.
var warmth: texture_2d<f32>; // = "black" data

struct Params {
    /// Of the depths.
    deep: vec3f, // = "#14387c"
    /// Of the bloom of frost on it.
    frosted: vec3f, // = "#3a7cc4"
    /// Of the ice by the shore.
    shallow: vec3f, // = "#62b0dc"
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
    /// The radius to which it has thawed the frost.
    thaw: f32, // = 0 range(0, 2)
}

/// Multiplies what lies in shadow.
const SHADOW = vec3f(0.2, 0.27, 0.48);
const SPOKES = 11.0;
const STAR_CELL = 0.05;

fn spoke(index: f32) -> vec2f {
    let id = u32(index + SPOKES) % u32(SPOKES);
    let angle = (index + 0.5 + 0.6 * (random(id, 1u) - 0.5)) * TAU / SPOKES;
    return vec2f(cos(angle), sin(angle));
}

/// The distance to the nearest of the spokes, and of the rungs that join them as in a web (x), and
/// how milky the pane between them is (y).
fn cracks(p: vec2f) -> vec2f {
    let guess = floor(atan2(p.y, p.x + 1e-9) * SPOKES / TAU);
    let middle = spoke(guess);
    let index = guess - f32(middle.x * p.y < middle.y * p.x);
    let first = spoke(index);
    let second = spoke(index + 1.0);
    let across = vec2f(p.y, -p.x);
    var nearest = min(abs(dot(across, first)), abs(dot(across, second)));
    let id = u32(index + 2.0 * SPOKES) % u32(SPOKES);
    var milky = 0.0;
    for (var rung = 0u; rung < 2u; rung++) {
        let luck = random(id, 2u + rung);
        let normal = normalize(mix(first, second, fract(luck * 37.0)));
        let reach = (0.24 + 0.13 * luck) * (1.0 + 1.05 * f32(rung));
        nearest = min(nearest, abs(dot(p, normal) - reach));
        milky += step(dot(p, normal), reach) * (0.25 + 0.3 * fract(luck * 91.0));
    }
    return vec2f(nearest, milky);
}

/// How much of a six-armed, barbed star of frost covers a point.
fn star(p: vec2f) -> f32 {
    let at = p / STAR_CELL;
    let cell = bitcast<vec2u>(vec2i(floor(at)));
    let luck = random(cell.x, cell.y);
    let dice = fract(luck * vec3f(170.0, 590.0, 2110.0));
    let offset = (fract(at) - 0.35 - 0.3 * dice.xy) / (0.1 + 0.25 * dice.z);
    let angle = (fract(6.0 * atan2(offset.y, offset.x + 1e-6) / TAU + dice.x) - 0.5) * TAU / 6.0;
    let arm = length(offset) * vec2f(cos(angle), abs(sin(angle)));
    let barbs = max(0.25 * abs(fract(3.5 * (arm.x - 0.6 * arm.y)) - 0.5), 0.3 * (arm.y - 0.4 * (1.0 - arm.x)));
    let gap = max(min(arm.y, barbs) - 0.035, arm.x - 1.0);
    return fill(gap, 2.5 * length(fwidth(at))) * step(luck, 0.22) * saturate(1.6 - 22.0 * length(fwidth(at)));
}

fn surface(surface: Surface, params: Params) -> Surface {
    let p = surface.position.xz;
    let heat = textureSampleLevel(warmth, linear_clamp, surface.screen, 0.0).x;
    let line = frame.framed_size.y / 1080.0;
    let grain = noise(vec3f(22.0 * p, 0.0));
    let bays = noise(vec3f(3.5 * p, 3.0));
    let offshore = 1.0 - length((p - params.pool.xy) / params.pool.zw) + 0.1 * bays + 0.4 * heat * heat;

    // The rays seem to start from the pearl, so they start from the ice behind it.
    let beyond = -view_direction(params.pearl);
    let behind = beyond.xz * params.pearl.y / max(-beyond.y, 0.3);
    let outwards = p - params.pearl.xz - behind * saturate(2.0 * params.rays);
    let reach = length(outwards);
    let thawed = max(params.thaw - reach, 0.1 * (heat - 0.5)) + 0.012 * grain * saturate(9.0 * params.thaw + heat);
    let wet = above(thawed);

    var color = mix(params.shallow, params.frosted, smoothstep(0.0, 0.25, offshore));
    color = mix(color, params.deep, 0.6 * (1.0 - smoothstep(0.0, 0.24, reach)));
    color = mix(color, params.white, 0.75 * star(p));

    let web = p - params.impact.xy;
    let kinked = web + 0.03 * (abs(fract(5.0 * web.yx + 3.0 * web) - 0.5) - 0.25);
    let open = saturate(1.0 - length(web) / params.impact.z);
    let across = max(0.6 * length(fwidth(p)), 1e-7);
    let crack = cracks(kinked);
    color = mix(color, params.shallow, saturate(2.0 * crack.y));
    color = mix(color, params.pale, crack.y * crack.y);
    color = mix(color, params.white, above(thawed + 0.004) * saturate(30.0 * params.thaw + 3.0 * heat));
    color = mix(color, params.deep, wet);
    color = mix(color, mix(params.white, params.frosted, wet), stroke(crack.x / across, 6.0 * open * line));

    let shore = offshore + 0.02 * grain;
    color = mix(color, params.pale, above(-shore));
    color = mix(color, params.white, above(-shore - 0.1 - 0.06 * bays));

    let sun = light_at(0u, surface.position);
    color *= mix(SHADOW, vec3f(1.0), smoothstep(0.4, 0.6, shadow(sun, surface.position)));

    let bearing = atan2(outwards.y, outwards.x + 1e-6);
    let beam = above(sin(9.0 * bearing + 1.4 * sin(4.0 * bearing)) - 0.3);
    let bright = beam * saturate(1.0 - reach / max(params.rays, 1e-4));
    color = mix(color, params.shallow, 0.6 * bright * bright);
    color = mix(color, params.pale, 0.25 * above(0.9 * params.glow - reach));
    color = mix(color, params.warm, 0.7 * above(0.55 * params.glow - reach));
    color = mix(color, params.warm, saturate(1.6 * bright * bright * bright * bright));

    var out = surface;
    out.color = color;
    out.unlit = true;
    return out;
}
