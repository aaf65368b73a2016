//! Particles are born evenly over a sphere, or throughout it.
//!
//! position = center + r · d and velocity += speed · d, for a random direction d.
//! r³ is random between ((1 − fill) · radius)³ and radius³.

import package::lib::random::random_direction;

struct Params {
    /// Of the sphere.
    radius: f32, // = 1 range(0, 10)
    /// The middle of the sphere.
    center: vec3f, // = [0, 0, 0]
    /// How far in from the surface they may be born: 1 fills the ball.
    fill: f32, // = 0 range(0, 1)
    /// Outward speed at birth, units a second.
    speed: f32, // = 0 range(-5, 5)
}

fn spawn(particle: Particle, params: Params) -> Particle {
    var out = particle;
    let direction = random_direction(out.id, 120u);
    let hollow = 1.0 - saturate(params.fill);
    let share = pow(mix(1.0, hollow * hollow * hollow, random(out.id, 122u)), 1.0 / 3.0);
    out.position = params.center + params.radius * share * direction;
    out.velocity += params.speed * direction;
    return out;
}
