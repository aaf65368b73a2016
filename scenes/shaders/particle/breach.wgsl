//! Holds particles where they are born, as a roof, until something bursts up through it.

import package::lib::random::random_in_ball;

struct Params {
    /// Where the roof breaks.
    center: vec3f, // = [0, 0, 0] range(-50, 50)
    /// The particles' age when it does, in seconds.
    age: f32, // = 1 range(0, 10)
    /// How far they are thrown to the sides, upwards, and along Z.
    flung: vec3f, // = [1.5, 2, 1.5] range(0, 10)
}

/// How fast the break spreads, in units a second.
const SPREAD = 16.0;
/// How quickly the air stops them, a second.
const DRAG = 3.5;

fn update(particle: Particle, params: Params) -> Particle {
    let away = particle.origin - params.center;
    let since = max(particle.age - params.age - length(away) / SPREAD, 0.0);
    let heading = vec3f(sign(away.x), 1.0, sign(away.z)) * mix(0.3, 1.0, random(particle.id, 40u));
    let thrown = params.flung * (heading + 0.4 * random_in_ball(particle.id, 41u));
    var out = particle;
    out.position = particle.origin + thrown * (1.0 - exp(-DRAG * since));
    out.velocity = vec3f(0.0);
    return out;
}
