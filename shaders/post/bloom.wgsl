//! Lets bright things glow.
//!
//! Adds the mean of four blurs of the picture, each twice as wide as the last, less a threshold.
//! A tap between two levels reads both, so two taps are enough.

import package::lib::color::peak;

struct Params {
    /// How much of the glow is added.
    amount: f32, // = 0.25 range(0, 2)
    /// Only blurred light above about this level glows; 0 softens everything.
    threshold: f32, // = 0.9 range(0, 4)
    /// Of the widest blur, in pixels at 1080 rows.
    radius: f32, // = 64 range(8, 256)
    /// Multiplies the glow.
    tint: vec3f, // = "#ffffff"
}

fn glow(uv: vec2f, level: f32, threshold: f32) -> vec3f {
    let light = input_blurred(uv, max(level, 0.0));
    // A parabola from half the threshold eases into the line top - threshold, so no contour shows.
    let top = max(peak(light), 1e-6);
    let toe = clamp(top - 0.5 * threshold, 0.0, threshold);
    return light * max(top - threshold, toe * toe / max(2.0 * threshold, 1e-6)) / top;
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let widest = log2(max(params.radius * frame.framed_size.y / 1080.0, 1.0));
    let wide = glow(pixel.uv, widest - 0.5, params.threshold);
    let narrow = glow(pixel.uv, widest - 2.5, params.threshold);
    let sum = wide + narrow;
    var out = pixel;
    out.color += 0.5 * params.amount * params.tint * sum;
    return out;
}
