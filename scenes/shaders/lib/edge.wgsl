//! A hard edge that is smooth over one pixel.

/// How much of a pixel lies where `value` is above 0. For `surface` hooks only.
fn above(value: f32) -> f32 {
    return saturate(0.5 + value / max(fwidth(value), 1e-6));
}
