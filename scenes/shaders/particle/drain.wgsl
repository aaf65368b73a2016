//! Things circle a drain, as a diver into it sees them: they come up from the system's -Z, and pass.

struct Params {
    /// Of the rim.
    radius: f32, // = 5 range(0, 20)
    /// From the rim to the bottom.
    depth: f32, // = 30 range(0, 100)
    /// Radians that they turn on the way, clockwise.
    winding: f32, // = 6 range(0, 20)
}

/// They keep to this many arms.
const ARMS = 5u;

fn place_at(id: u32, along: f32, params: Params) -> vec3f {
    let arm = (f32(id % ARMS) + 0.3 * random(id, 300u)) / f32(ARMS);
    let angle = TAU * arm - params.winding * along;
    let radius = params.radius * (1.0 - 0.4 * along) * (0.8 + 0.6 * random(id, 301u));
    return vec3f(radius * cos(angle), radius * sin(angle), params.depth * (along - 1.0));
}

fn constrain(particle: Particle, params: Params) -> Particle {
    var out = particle;
    let along = out.age / out.lifetime;
    out.position = place_at(out.id, along, params);
    out.velocity = (place_at(out.id, along + 0.01, params) - out.position) * 100.0 / out.lifetime;
    return out;
}

fn spawn(particle: Particle, params: Params) -> Particle {
    return constrain(particle, params);
}
