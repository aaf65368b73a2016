//! Water as a woodblock prints it: engraved lines, and foam with round bites out of it.

import package::lib::edge::above;
import package::lib::noise::waves;
import package::lib::stroke::stroke;

/// One of `waves`, which rises first: nearly sin(2π · turns).
fn undulation(turns: f32) -> f32 {
    return -waves(vec4f(turns)).x;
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

/// Covers foam that is whole at an `amount` of 1, opens into a net, and is gone at 0. For `surface` hooks only.
fn lace(place: vec2f, amount: f32) -> f32 {
    let eddies = waves(place.yxxy * vec4f(0.37, 0.41, 0.13, 0.11) + place.xyyx * 0.15);
    let holes = bites(place + 0.17 * eddies.xy + 0.3 * eddies.zw) + 0.12 * eddies.z * eddies.y;
    return above(holes - 1.15 * (1.0 - amount)) * saturate(10.0 * amount);
}

/// Covers lines that lie wherever `value` is whole, and fill `share` of the space between them.
/// Where they crowd it gives their even tone. For `surface` hooks only.
fn engraving(value: f32, share: f32) -> f32 {
    let pixel = max(fwidth(value), 1e-5);
    let line = stroke(abs(value - round(value)) / pixel, max(share, 0.0) / pixel);
    return mix(line, saturate(share), smoothstep(0.25, 0.5, pixel));
}
