//! Sand that gives under a climber who goes along X. Each boot ploughs a trench as it slides back,
//! and heaps up a collar, from which tongues of sand run down the slope.

import package::lib::edge::above;
import package::lib::stroke::{contours, stroke};

struct Params {
    /// Where the first boot lands, in the world. It is her left.
    start: vec3f, // = [0, 0, 0]
    /// The steps taken. Each lands as this passes a whole number.
    steps: f32, // = 0 range(-1, 20)
    /// From one step to the next.
    stride: f32, // = 0.56 range(0.1, 2)
    /// How far each boot slides back.
    slip: f32, // = 0.26 range(0, 1)
    /// From her left boot's line to her right's.
    straddle: f32, // = 0.24 range(0, 1)
    /// Of slopes that face away from the sun.
    shade: vec3f, // = "#a06c9c"
    /// Of slopes that are side-on to it.
    half_tone: vec3f, // = "#e09c78"
    /// Of sand that is running.
    loose: vec3f, // = "#ffe2b0"
}

/// The share of a step for which the boot slides.
const SLIDING = 0.53;
/// The way down the slope, and the way to the sun, in X and Z.
const DOWNHILL = vec2f(-0.6, 0.8);
const SUNWARD = vec2f(0.95, 0.1);

/// A round hill of height 1 at the origin: its slope in X and Z, and then its height.
fn hill(p: vec2f, radii: vec2f) -> vec3f {
    let q = p / radii;
    let within = max(1.0 - dot(q, q), 0.0);
    return vec3f(-4.0 * within * q / radii, within * within);
}

/// `place` as seen from where step `number` lands, and then that step's age.
fn from_step(place: vec2f, number: f32, params: Params) -> vec3f {
    let lands = params.start.xz + vec2f(number * params.stride, 2.0 * fract(0.5 * number) * params.straddle);
    return vec3f(place - lands, max(params.steps - number, 0.0) * f32(number >= 0.0));
}

/// The slope and the height of the sand round one boot.
fn relief(step: vec3f, slip: f32) -> vec3f {
    let slid = smoothstep(0.0, SLIDING, step.z);
    let boot = step.xy + vec2f(slip * slid, 0.0);
    let collar = 0.1 * hill(boot + vec2f(0.15, -0.03), vec2f(0.2, 0.17));
    let lip = 0.06 * hill(boot - vec2f(0.0, 0.11), vec2f(0.22, 0.1));
    let trench = -0.06 * hill(boot - vec2f(0.2, 0.0), vec2f(0.26, 0.12));
    return (collar + lip + trench) * smoothstep(0.0, 0.3, step.z);
}

/// The distance to the tongues that run from one boot's collar.
fn to_tongues(step: vec3f, slip: f32) -> f32 {
    let p = step.xy + vec2f(slip + 0.04, -0.08);
    let down = dot(p, DOWNHILL);
    let across = dot(p, vec2f(DOWNHILL.y, -DOWNHILL.x)) + 0.015 * sin(14.0 * down);
    let fan = across / (0.15 + 0.2 * max(down, 0.0));
    let fingers = 0.5 + 0.38 * abs(sin(9.0 * fan + 0.6)) + 0.12 * sin(4.3 * fan);
    let reach = 0.6 * (1.0 - exp(-1.5 * step.z)) * fingers * (1.0 - fan * fan);
    return max(0.4 * (down - reach), -down) + 0.05 * saturate(1.0 - 5.0 * step.z);
}

fn nearest_step(x: f32, params: Params) -> f32 {
    return round((x - params.start.x + params.slip) / params.stride);
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let world = vertex.world_from_object;
    let place = (world * vec4f(vertex.position, 1.0)).xz;
    var out = vertex;
    for (var i = -1.0; i <= 1.0; i += 1.0) {
        let step = from_step(place, nearest_step(place.x, params) + i, params);
        out.position.y += relief(step, params.slip).z / length(world[1].xyz);
    }
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let place = surface.position.xz;
    var shape = vec3f(0.0);
    var tongues = 1.0;
    for (var i = -1.0; i <= 1.0; i += 1.0) {
        let step = from_step(place, nearest_step(place.x + 0.2, params) + i, params);
        shape += relief(step, params.slip);
        tongues = min(tongues, to_tongues(step, params.slip));
    }
    let averted = dot(shape.xy, SUNWARD);
    // Loose sand is combed by the way that it runs, and has a line round it.
    let loose = min(tongues, 0.014 - shape.z);
    let down = dot(place, DOWNHILL);
    let lane = 42.0 * dot(place, vec2f(DOWNHILL.y, -DOWNHILL.x)) + 0.4 * sin(11.0 * down);
    let dash = saturate(2.0 * sin(22.0 * down - 14.0 * params.steps + 2.4 * round(lane)));
    let pen = frame.framed_size.y / 400.0;
    var color = mix(params.loose, params.half_tone, contours(lane, pen * dash));
    color = mix(surface.color, color, above(-loose));
    // Shadows fray along the same grain, and along the scores that the boot has left.
    let frayed = averted * (1.0 + 0.3 * sin(TAU * 0.7 * lane));
    let scored = -shape.z * (1.0 + 0.4 * sin(150.0 * place.y) + 0.25 * sin(67.0 * place.y));
    color = mix(color, params.half_tone, max(above(frayed - 0.16), above(scored - 0.014)));
    color = mix(color, params.shade, max(above(frayed - 0.5), above(scored - 0.04)));
    color = mix(color, params.shade, stroke(abs(loose) / max(fwidth(loose), 1e-6), pen));

    var out = surface;
    out.color = color;
    return out;
}
