//! Motes stream along twisted strands from a root, and open into petals that cup a pearl.

import package::lib::color::mix_evenly;
import package::lib::random::random_in_cloud;

struct Params {
    /// Where it grows from.
    root: vec3f, // = [0, 0, 0]
    /// The middle of what it holds.
    tip: vec3f, // = [1, 0, 0]
    /// The radius of the cup.
    cup: f32, // = 0.08 range(0.01, 1)
    /// Times that it sways each second.
    sway: f32, // = 0.25 range(0, 2) accumulate(1)
    /// Times that a mote runs from end to end each second.
    flow: f32, // = 0.1 range(0, 1) accumulate(1)
    /// Colour of the outer strands.
    outer: vec3f, // = "#ff7eb3"
    /// Colour of the inner ones, and of the petals' tips.
    inner: vec3f, // = "#ffe6b0"
}

const PETALS = 7u;
const STRANDS = 5u;
/// Motes on a strand. The system's `count` is the product of these three.
const BEADS = 600u;

/// The stalk is a Bézier curve that sags, and arrives from below.
fn stalk(t: f32, params: Params) -> vec3f {
    let end = params.tip - vec3f(0.0, 1.1 * params.cup, 0.0);
    let span = distance(params.root, end);
    let first = mix(params.root, end, 0.75) + vec3f(0.0, 0.1 * span, 0.0);
    let second = mix(params.root, end, 0.96) - vec3f(0.0, 0.2 * span, 0.0);
    let between = mix(first, second, t);
    let leaving = mix(mix(params.root, first, t), between, t);
    let arriving = mix(between, mix(second, end, t), t);
    let wave = t * (1.0 - t) * (1.0 - t) * sin(9.0 * t - TAU * params.sway);
    return mix(leaving, arriving, t) + vec3f(0.0, 0.1 * span * wave, 0.0);
}

fn constrain(particle: Particle, params: Params) -> Particle {
    var out = particle;
    let petal = f32(out.id % PETALS) / f32(PETALS);
    let strand = 2.0 * f32(out.id / PETALS % STRANDS) / f32(STRANDS - 1u) - 1.0;
    let start = f32(out.id / (PETALS * STRANDS) % BEADS) / f32(BEADS);
    let along = fract(start + params.flow) * 1.4;
    let t = min(along, 1.0);
    let opened = (along - t) / 0.4;

    let left = 1.0 - t;
    let ahead = stalk(t + 0.01, params) - stalk(t - 0.01, params);
    let heading = normalize(ahead + vec3f(0.0, 1e-5, 0.0));
    let side = normalize(cross(heading, vec3f(0.5, 0.0, 0.87)));
    let twist = TAU * (petal + 0.04 * sin(TAU * params.sway)) + 13.0 * left;
    let angle = twist + strand * (0.16 * left + 0.42 * sin(PI * opened * opened));
    let spoke = side * cos(angle) + cross(heading, side) * sin(angle);
    let flare = sin(1.9 * opened) + 0.55 * pow(opened + 1e-4, 5.0);
    let radius = params.cup * (0.1 + 2.4 * left * t + flare);
    let rise = params.cup * (0.25 * opened + 0.85 * opened * opened);
    let is_loose = random(out.id, 300u) < 0.04;
    let drift = f32(is_loose) * params.cup * (0.5 + 3.0 * out.age) * random_in_cloud(out.id, 301u);

    out.position = stalk(t, params) + spoke * radius + heading * rise + drift;
    out.size = out.spawn_size * (1.0 + 3.0 * left * left);
    let warmth = saturate(1.0 - abs(strand) + opened * opened + 0.1);
    out.color = vec4f(mix_evenly(params.outer, params.inner, warmth), 1.0);
    return out;
}
