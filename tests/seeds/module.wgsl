//! Every kind of parameter.

/// A picture.
var map: texture_2d<f32>; // = "white" srgb
var shape: Shape;

struct Params {
    /// A number.
    count: f32, // = 8 range(1, 64) travels
    drift: f32, // = 0.5 accumulate(1)
    ink: vec4f, // = "#102030"
    side: u32, // = "a" one_of("a", "b")
    steps: vec2i, // = [1, -2]
    on: bool, // = true
    points: array<vec4f, 4>, // = [[0, 1], [1, "#fff"]]
    points_count: u32,
}

fn update(particle: Particle, params: Params) -> Particle {
    return particle;
}
