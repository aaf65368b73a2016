//! Curl noise: eddies that stir the particles. With `drag` after it, they draw ribbons.
//!
//! dv/dt = strength · curl(scale · position),
//! where the flow `curl` has no divergence and an RMS length of 1

import package::lib::noise::churning_curl;

struct Params {
    /// A typical acceleration, units a second, each second.
    strength: f32, // = 1 range(0, 20)
    /// Eddies across one unit: larger is finer.
    scale: f32, // = 1 range(0.05, 8)
    /// How often the largest eddies reverse and return, each second. At 0 they stand still.
    churn: f32, // = 0.05 range(0, 1) accumulate(1)
    /// Shifts the pattern, in eddies.
    offset: vec3f, // = [0, 0, 0] range(-10, 10)
}

fn update(particle: Particle, params: Params) -> Particle {
    var out = particle;
    let flow = churning_curl(params.scale * out.position + params.offset, params.churn);
    out.velocity += params.strength * frame.step * flow;
    return out;
}
