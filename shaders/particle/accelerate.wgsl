//! A steady acceleration, such as gravity.
//!
//! dv/dt = acceleration

struct Params {
    /// Units a second, each second.
    acceleration: vec3f, // = [0, -9.8, 0] range(-20, 20)
}

fn update(particle: Particle, params: Params) -> Particle {
    var out = particle;
    out.velocity += params.acceleration * frame.step;
    return out;
}
