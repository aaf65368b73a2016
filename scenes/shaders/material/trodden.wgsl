//! Sand that gives under a climber who goes along X. Each boot ploughs a trench as it slides back,
//! and heaps up a collar, from which a lip of sand slides down the slope.

import package::lib::edge::above;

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

/// The share of a pixel under the crescents that slide from one boot's collar.
fn lips(step: vec3f, slip: f32) -> f32 {
    let p = step.xy + vec2f(slip + 0.04, -0.08);
    let radius = length(p) + 1e-5;
    let run = 0.36 * (1.0 - exp(-2.5 * step.z));
    let girth = 0.07 * (dot(p, DOWNHILL) / radius - 0.72) * saturate(4.0 * step.z);
    return above(max(girth - abs(radius - run), 0.6 * girth - abs(radius - 0.66 * run)) - 0.001);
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
    var slid = 0.0;
    for (var i = -1.0; i <= 1.0; i += 1.0) {
        let step = from_step(place, nearest_step(place.x + 0.2, params) + i, params);
        shape += relief(step, params.slip);
        slid = max(slid, lips(step, params.slip));
    }
    let averted = dot(shape.xy, SUNWARD);
    var color = mix(surface.color, params.half_tone, max(slid, above(averted - 0.3)));
    color = mix(color, params.shade, max(above(averted - 0.6), above(-shape.z - 0.025)));

    var out = surface;
    out.color = color;
    return out;
}
