//! Adds to the velocity at birth, keeping what the emitter gave.
//!
//! velocity += `velocity` + spread · b, for a random point b of the unit ball

import package::lib::random::random_in_ball;

struct Params {
    /// Units a second.
    velocity: vec3f, // = [0, 0, 0] range(-10, 10)
    /// The most by which a particle's gain differs from that, in any direction.
    spread: f32, // = 0 range(0, 10)
}

fn spawn(particle: Particle, params: Params) -> Particle {
    var out = particle;
    out.velocity += params.velocity + params.spread * random_in_ball(out.id, 150u);
    return out;
}
