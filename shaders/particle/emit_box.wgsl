//! Particles are born evenly throughout a box.
//!
//! position = center + r · size, with each part of r random in [-1/2, 1/2)

import package::lib::random::random3;

struct Params {
    /// The middle of the box.
    center: vec3f, // = [0, 0, 0]
    /// Its sides.
    size: vec3f, // = [2, 2, 2] range(0, 20)
}

fn spawn(particle: Particle, params: Params) -> Particle {
    var out = particle;
    out.position = params.center + (random3(out.id, 110u) - 0.5) * params.size;
    return out;
}
