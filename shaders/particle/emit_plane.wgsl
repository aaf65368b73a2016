//! Particles are born evenly over a level rectangle.
//!
//! position = center + (u · size.x, 0, v · size.y), with u and v random in [-1/2, 1/2)

struct Params {
    /// The middle of the rectangle.
    center: vec3f, // = [0, 0, 0]
    /// Its sides along X and Z.
    size: vec2f, // = [2, 2] range(0, 20)
}

fn spawn(particle: Particle, params: Params) -> Particle {
    var out = particle;
    let across = (vec2f(random(out.id, 100u), random(out.id, 101u)) - 0.5) * params.size;
    out.position = params.center + vec3f(across.x, 0.0, across.y);
    return out;
}
