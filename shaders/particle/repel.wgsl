//! Pushes particles away from a point. A short keyed pulse of it is an explosion.
//!
//! dv/dt = strength · exp(−(r / radius)²) · (d + spread · b), where r and d are the particle's
//! distance and direction from `center`, and b is its own random vector, within 1 on each axis

import package::lib::random::random_in_cloud;

struct Params {
    /// The point that they flee.
    center: vec3f, // = [0, 0, 0]
    /// Acceleration close to it, units a second, each second.
    strength: f32, // = 5 range(-100, 100)
    /// The distance at which that has fallen to 37%.
    radius: f32, // = 2 range(0.1, 20)
    /// How much the push differs from one particle to the next.
    spread: f32, // = 0 range(0, 2)
}

fn update(particle: Particle, params: Params) -> Particle {
    var out = particle;
    let offset = out.position - params.center;
    let squared = max(dot(offset, offset), 1e-8);
    let push = offset * inverseSqrt(squared) + params.spread * random_in_cloud(out.id, 170u);
    let falloff = exp(-squared / max(params.radius * params.radius, 1e-8));
    out.velocity += params.strength * falloff * frame.step * push;
    return out;
}
