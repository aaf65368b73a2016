//! Tints each particle with a colour drawn from a list.
//!
//! color *= colors[⌊r · count⌋], with r random in [0, 1). With `between`, r picks a point on the
//! ramp through them.

struct Params {
    /// The palette. List a colour twice to make it twice as common.
    colors: array<vec4f, 8>, // = ["#ffd9a0", "#ff7eb3", "#5b4bc4"]
    colors_count: u32,
    /// Also draws the blends of neighbouring colours.
    between: bool, // = false
}

fn spawn(particle: Particle, params: Params) -> Particle {
    var out = particle;
    let last = max(params.colors_count, 1u) - 1u;
    let r = random(out.id, 230u);
    let along = select(floor(r * f32(last + 1u)), r * f32(last), params.between);
    let index = u32(along);
    out.color *= mix(params.colors[index], params.colors[min(index + 1u, last)], fract(along));
    return out;
}
