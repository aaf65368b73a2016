//! Parts red from blue towards the edges of the picture, like a cheap lens or a misprint.
//!
//! Red is read from uv + amount · (uv - ½), and blue from as far the other way.

struct Params {
    /// How far red and blue move, as a share of the distance from the centre.
    amount: f32, // = 0.003 range(0, 0.05)
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let shift = params.amount * (pixel.uv - 0.5);
    let red_uv = pixel.uv + shift;
    let blue_uv = pixel.uv - shift;
    var out = pixel;
    out.color.r = input_color(red_uv).r;
    out.color.b = input_color(blue_uv).b;
    out.alpha = (input_alpha(red_uv) + pixel.alpha + input_alpha(blue_uv)) / 3.0;
    return out;
}
