//! Lifts particles from behind a runner's feet, and winds them in to her shoulders.
//!
//! She runs along +X at the system's origin. Each follows one cubic curve, in a strand of a helix.

import package::lib::random::random_in_ball;

struct Params {
    /// Where they gather.
    shoulders: vec3f, // = [-0.25, 1.45, 0] range(-3, 3)
    /// How far behind her they swing.
    lag: f32, // = 2.7 range(0, 10)
    /// The radius of the helix at its widest.
    girth: f32, // = 0.45 range(0, 2)
}

fn update(particle: Particle, params: Params) -> Particle {
    // They slow as they arrive, and so crowd there.
    let left = 1.0 - saturate(particle.age / particle.lifetime);
    let s = left * sqrt(left);
    let t = 1.0 - s;
    let dragged = vec3f(-params.lag, 0.0, 0.0);
    let risen = params.shoulders + vec3f(-params.lag, 0.9, 0.0);
    let curve = 3.0 * s * t * (s * dragged + t * risen) + t * t * t * params.shoulders;
    let angle = PI * f32(particle.id & 1u) + 9.0 * t;
    let helix = vec3f(0.0, 0.6 * cos(angle), sin(angle)) * params.girth * 4.0 * s * t;
    var out = particle;
    out.position = curve + helix + random_in_ball(particle.id, 20u) * (0.2 + 0.12 * s);
    out.velocity = vec3f(0.0);
    return out;
}
