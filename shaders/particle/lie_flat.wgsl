//! Particles stop tumbling and turn face up as they near the ground, like fallen leaves.
//!
//! Each step blends the rotation towards a random turn about Y by n⁴, where n rises from 0 at
//! `reach` above the ground to 1 on it. A mesh's face is its +Y side.

import package::lib::quaternion::{mix_turns, turn_about};

struct Params {
    /// The ground's y.
    height: f32, // = 0 range(-10, 10)
    /// How far above it they begin to turn.
    reach: f32, // = 0.3 range(0.01, 2)
}

fn constrain(particle: Particle, params: Params) -> Particle {
    var out = particle;
    let near = saturate(1.0 - (out.position.y - params.height) / max(params.reach, 1e-6));
    let lying = turn_about(vec3f(0.0, 1.0, 0.0), TAU * random(out.id, 210u));
    out.rotation = mix_turns(out.rotation, lying, near * near * near * near);
    return out;
}
