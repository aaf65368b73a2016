//! Parts red from blue towards the edges of the picture, like a cheap lens or a misprint.
//!
//! Red is read from uv + amount · (uv - ½), and blue from as far the other way.

struct Params {
    /// How far red and blue move, as a share of the distance from the centre.
    amount: f32, // = 0.003 range(0, 0.05)
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let shift = params.amount * (pixel.uv - 0.5);
    let red = input_with_alpha(pixel.uv + shift, 0.0);
    let blue = input_with_alpha(pixel.uv - shift, 0.0);
    var out = pixel;
    out.color.r = red.r;
    out.color.b = blue.b;
    out.alpha = (red.a + pixel.alpha + blue.a) / 3.0;
    return out;
}
