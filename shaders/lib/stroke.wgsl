//! Lines drawn by a material, with smooth edges.

/// How much of a pixel a line covers. `width`, and `offset` from the line's middle, are in pixels.
fn stroke(offset: f32, width: f32) -> f32 {
    return saturate(min(offset + 0.5, 0.5 * width) - max(offset - 0.5, -0.5 * width));
}

/// Lines `width` pixels wide wherever `value` is whole. They fade out before they crowd into moiré.
/// It uses screen derivatives, so it belongs in `surface` hooks only.
fn contours(value: f32, width: f32) -> f32 {
    let per_pixel = max(length(vec2f(dpdx(value), dpdy(value))), 1e-6);
    let fade = 1.0 - smoothstep(0.2, 0.45, per_pixel);
    return stroke(abs(value - round(value)) / per_pixel, width) * fade;
}
