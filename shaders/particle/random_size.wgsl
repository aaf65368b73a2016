//! Scales each particle by its own random factor, with small ones the commoner if you like.
//!
//! size *= least + (most − least) · r^bias, with r random in (0, 1]

struct Params {
    /// The least and greatest factor.
    factor: vec2f, // = [0.5, 1.5] range(0, 10)
    /// 1 is even; more makes the large ones rare.
    bias: f32, // = 1 range(0.1, 16)
}

fn spawn(particle: Particle, params: Params) -> Particle {
    var out = particle;
    out.size *= mix(params.factor.x, params.factor.y, pow(1.0 - random(out.id, 220u), params.bias));
    return out;
}
