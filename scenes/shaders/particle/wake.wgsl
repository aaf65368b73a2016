//! Draws particles from the boughs ahead of a runner, in a stream that curls round to her wings.
//!
//! She runs along +Z at the system's origin. Each particle follows one cubic curve.

import package::lib::random::random_in_ball;

struct Params {
    /// Where the stream ends on her left. Every other particle ends at its mirror image.
    end: vec3f, // = [0.2, 1.35, 0.2] range(-3, 3)
    /// How far behind that it swings.
    lag: f32, // = 2 range(0, 10)
    /// How thick it is where it leaves the boughs.
    spread: f32, // = 0.3 range(0, 2)
}

/// Where it begins, and the point over her that it bends towards.
const BOUGH = vec3f(1.0, 3.1, 1.9);
const OVERHEAD = vec3f(0.0, 2.1, -0.4);

fn update(particle: Particle, params: Params) -> Particle {
    let t = saturate(particle.age / particle.lifetime);
    let s = 1.0 - t;
    let side = vec3f(2.0 * f32(particle.id & 1u) - 1.0, 1.0, 1.0);
    let end = side * params.end;
    let swung = end - vec3f(0.0, 0.0, params.lag);
    let curve = s * s * s * BOUGH + 3.0 * s * t * (s * OVERHEAD + t * swung) + t * t * t * end;
    var out = particle;
    out.position = curve + random_in_ball(particle.id, 20u) * (0.1 + params.spread * s * s);
    out.velocity = vec3f(0.0);
    return out;
}
