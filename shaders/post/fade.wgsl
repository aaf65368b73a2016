//! Fades the picture to a colour.

struct Params {
    /// What it fades to.
    color: vec3f, // = "#000000"
    /// 0 shows the picture, 1 only the colour.
    amount: f32, // = 1 range(0, 1)
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    var out = pixel;
    out.color = mix(pixel.color, params.color, params.amount);
    out.alpha = mix(pixel.alpha, 1.0, params.amount);
    return out;
}
