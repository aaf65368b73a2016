//! Motes form a thin ring in the system's XY plane. A few straggle inside it as it spreads.

struct Params {
    /// Of the ring.
    radius: f32, // = 1 range(0, 30)
    /// How far the last lag behind, as a share of that.
    straggle: f32, // = 0.1 range(0, 1)
}

/// The golden ratio, as a share of 2³², which spaces any run of motes evenly.
const GOLDEN = 0x9e3779b9u;

fn constrain(particle: Particle, params: Params) -> Particle {
    let angle = TAU * f32((particle.id * GOLDEN) >> 8u) / 16777216.0;
    let lag = params.straggle * pow(random(particle.id, 300u), 12.0);
    var out = particle;
    out.position = params.radius * (1.0 - lag) * vec3f(cos(angle), sin(angle), 0.0);
    return out;
}
