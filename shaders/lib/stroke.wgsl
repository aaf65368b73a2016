//! Lines drawn by a material, with smooth edges.

/// The share of a pixel, 0 to 1, that a line covers. Its `width`, and the pixel's `offset` from its
/// middle, are in pixels.
fn stroke(offset: f32, width: f32) -> f32 {
    return saturate(min(offset + 0.5, 0.5 * width) - max(offset - 0.5, -0.5 * width));
}

/// The share of a pixel, 0 to 1, under lines `width` pixels wide that lie wherever `value` is
/// whole. They fade before they crowd into moiré. It takes derivatives: for `surface` hooks only.
fn contours(value: f32, width: f32) -> f32 {
    let per_pixel = max(length(vec2f(dpdx(value), dpdy(value))), 1e-6);
    let fade = 1.0 - smoothstep(0.2, 0.45, per_pixel);
    return stroke(abs(value - round(value)) / per_pixel, width) * fade;
}
