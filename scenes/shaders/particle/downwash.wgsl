//! Throws particles outwards along the ground, from a ring, as the beat of a wing does.

struct Params {
    /// Of the ring.
    center: vec3f, // = [0, 0, 0] range(-50, 50)
    /// The most that they leave at, in units a second.
    speed: f32, // = 10 range(0, 30)
    /// How steeply the highest of them rise.
    rise: f32, // = 0.3 range(0, 2)
}

/// Of the ring.
const RADIUS = 1.0;

fn spawn(particle: Particle, params: Params) -> Particle {
    let bearing = TAU * random(particle.id, 30u);
    let outwards = vec3f(cos(bearing), params.rise * random(particle.id, 31u), sin(bearing));
    var out = particle;
    out.position = params.center + RADIUS * outwards;
    out.velocity = outwards * params.speed * mix(0.3, 1.0, random(particle.id, 32u));
    return out;
}
