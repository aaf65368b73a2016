//! Shades the corners of the picture.
//!
//! Multiplies by mix(1, color, amount · smoothstep(start, 1, r)), where r is 1 in the corners.

struct Params {
    /// How far the corners turn to `color`.
    amount: f32, // = 0.4 range(0, 1)
    /// Multiplies the corners.
    color: vec3f, // = "#000000"
    /// Where the shade begins: 0 at the centre, 1 in the corners.
    start: f32, // = 0.35 range(0, 0.99)
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let shade = smoothstep(min(params.start, 0.999), 1.0, length(pixel.uv - 0.5) * sqrt(2.0));
    var out = pixel;
    out.color *= mix(vec3f(1.0), params.color, params.amount * shade);
    return out;
}
