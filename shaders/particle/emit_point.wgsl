//! Particles are born at one point.
//!
//! position = `position`

struct Params {
    /// Where they are born. Key it to draw a trail.
    position: vec3f, // = [0, 0, 0]
}

fn spawn(particle: Particle, params: Params) -> Particle {
    var out = particle;
    out.position = params.position;
    return out;
}
