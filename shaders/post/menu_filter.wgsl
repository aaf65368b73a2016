//! Blurs and dims the picture, so that a menu or a caption stands out on it.

struct Params {
    /// 0 changes nothing; key it to bring the filter in.
    amount: f32, // = 1 range(0, 1)
    /// Width of the full blur, in pixels at 1080 rows.
    blur: f32, // = 32 range(0, 128)
    /// How far the picture turns to `color`.
    dim: f32, // = 0.5 range(0, 1)
    /// What it dims towards.
    color: vec3f, // = "#0e1030"
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let width = params.amount * params.blur * frame.framed_size.y / 1080.0;
    let level = log2(max(0.7 * width, 1.0));
    // Four taps on a turned square hide the grid of the blur level.
    let a = width * vec2f(0.45, 0.15) / frame.size;
    let b = width * vec2f(-0.15, 0.45) / frame.size;
    let sum = input_with_alpha(pixel.uv + a, level) + input_with_alpha(pixel.uv - a, level)
        + input_with_alpha(pixel.uv + b, level) + input_with_alpha(pixel.uv - b, level);
    let blurred = mix(vec4f(pixel.color, pixel.alpha), 0.25 * sum, saturate(width));
    let dimmed = mix(blurred, vec4f(params.color, 1.0), params.amount * params.dim);
    var out = pixel;
    out.color = dimmed.rgb;
    out.alpha = dimmed.a;
    return out;
}
