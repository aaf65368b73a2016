//! Air resistance: particles slow until they drift with the wind.
//!
//! dv/dt = strength · (wind − v), solved exactly, so it is stable at any strength.
//! Under a steady acceleration a, the speed through the air settles at about a / strength.

struct Params {
    /// In 1 / strength seconds, a particle loses 63% of its speed through the air.
    strength: f32, // = 1 range(0, 20)
    /// The air's own velocity, units a second.
    wind: vec3f, // = [0, 0, 0] range(-10, 10)
}

fn update(particle: Particle, params: Params) -> Particle {
    var out = particle;
    out.velocity = mix(params.wind, out.velocity, exp(-params.strength * frame.step));
    return out;
}
