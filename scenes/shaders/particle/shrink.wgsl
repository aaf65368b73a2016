//! Scales all the particles at once. It follows a module that sets their size,
//! such as `size_over_life`.

struct Params {
    /// The share of their size that they keep. Key it.
    keep: f32, // = 1 range(0, 1)
}

fn update(particle: Particle, params: Params) -> Particle {
    var out = particle;
    out.size *= params.keep;
    return out;
}
