//! Draws particles down from over a runner, in two streams that curl round to her shoulder blades.
//!
//! She runs along +Z at the system's origin. Each particle follows one cubic curve.

import package::lib::random::random_in_ball;

struct Params {
    /// Where the right stream ends. The left one mirrors it.
    blade: vec3f, // = [0.2, 1.35, 0.2] range(-3, 3)
    /// How far behind her they swing.
    lag: f32, // = 2.9 range(0, 10)
    /// How far they swing to each side.
    spread: f32, // = 1.5 range(0, 4)
}

fn update(particle: Particle, params: Params) -> Particle {
    let t = saturate(particle.age / particle.lifetime);
    let s = 1.0 - t;
    let bough = vec3f(0.5, 2.9, 1.2);
    let swung = vec3f(params.spread, 2.4, -params.lag);
    let dipped = vec3f(params.spread, 0.5, -params.lag);
    let ends = s * s * s * bough + t * t * t * params.blade;
    let curve = ends + 3.0 * s * t * (s * swung + t * dipped);
    let side = vec3f(2.0 * f32(particle.id & 1u) - 1.0, 1.0, 1.0);
    var out = particle;
    out.position = side * curve + random_in_ball(particle.id, 20u) * (0.04 + 0.3 * s);
    out.velocity = vec3f(0.0);
    return out;
}
