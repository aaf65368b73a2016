//! Smooths jagged edges and thin lines in the finished picture.
//!
//! After Timothy Lottes's FXAA: find which way an edge runs, and average along it. The direction
//! comes from the structure tensor of the 3 x 3 pixels, which, unlike a gradient, does not vanish
//! in the middle of a thin line. The flatter the edge,
//! the longer its steps and the longer the average.

import package::lib::color::luminance;

struct Params {
    /// The least contrast that counts as an edge.
    threshold: f32, // = 0.03 range(0.005, 0.3)
}

fn luma(uv: vec2f, x: f32, y: f32) -> f32 {
    return luminance(input_color(uv + vec2f(x, y) / frame.size));
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let uv = pixel.uv;
    let above = vec3f(luma(uv, -1.0, -1.0), luma(uv, 0.0, -1.0), luma(uv, 1.0, -1.0));
    let level = vec3f(luma(uv, -1.0, 0.0), luminance(pixel.color), luma(uv, 1.0, 0.0));
    let below = vec3f(luma(uv, -1.0, 1.0), luma(uv, 0.0, 1.0), luma(uv, 1.0, 1.0));

    // The gradient at each of the pixel's four corners.
    let falling = vec4f(level.yz - above.xy, below.yz - level.xy);
    let rising = vec4f(above.yz - level.xy, level.yz - below.xy);
    let dx = falling + rising;
    let dy = falling - rising;
    let energy = dot(dx, dx) + dot(dy, dy) + 1e-9;
    let twice_angle = vec2f(dot(dy, dy) - dot(dx, dx), -2.0 * dot(dx, dy)) / energy;
    let coherence = length(twice_angle);
    let squares = 0.5 + 0.5 * vec2f(twice_angle.x, -twice_angle.x) / max(coherence, 1e-6);
    let half = sqrt(max(squares, vec2f(0.0)));
    let tangent = vec2f(half.x, select(half.y, -half.y, twice_angle.y < 0.0));

    let reach = tangent * coherence / (min(half.x, half.y) + 0.25) / frame.size;
    let near = input_color(uv + 0.3 * reach) + input_color(uv - 0.3 * reach);
    let far = input_color(uv + 0.8 * reach) + input_color(uv - 0.8 * reach);
    var out = pixel;
    let smoothed = 0.15 * pixel.color + 0.25 * near + 0.175 * far;
    out.color = mix(pixel.color, smoothed, saturate(0.25 * sqrt(energy) / params.threshold - 0.5));
    return out;
}
