//! Water as a woodblock prints it: waves, hard edges, and foam with round bites out of it.

/// Nearly sin(2π · turns), made of parabolas, which cost much less.
fn undulation(turns: f32) -> f32 {
    let t = 0.5 - fract(turns);
    return t * (8.0 - 16.0 * abs(t));
}

/// From 0 at the middle of a bite to about 1 at the claw where three meet. They lie about one unit
/// apart.
fn bites(place: vec2f) -> f32 {
    let bent = place + 0.25 * vec2f(undulation(0.23 * place.y), undulation(0.19 * place.x));
    let cell = vec2f(1.0, 1.732);
    let first = (fract(bent / cell) - 0.5) * cell;
    let second = (fract(bent / cell + 0.5) - 0.5) * cell;
    return 3.0 * min(dot(first, first), dot(second, second));
}

/// How much `value` changes over a pixel. For `surface` hooks only.
fn per_pixel(value: f32) -> f32 {
    return max(length(vec2f(dpdx(value), dpdy(value))), 1e-5);
}

/// How much of a pixel lies where `value` is over 0. For `surface` hooks only.
fn over(value: f32) -> f32 {
    return saturate(value / per_pixel(value) + 0.5);
}
