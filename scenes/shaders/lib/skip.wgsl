//! The course of something that skips along +X from side to side, over a sea that streams past it.
//! Time is counted in bounces, so it lands at each whole number.

/// How far the sea goes in a bounce.
const STRIDE = 5.0;

/// Which side it is on: 1 at even landings and -1 at odd ones.
fn side_at(bounces: f32) -> f32 {
    return 4.0 * abs(fract(0.5 * bounces) - 0.5) - 1.0;
}

/// Where the water at `place` was at the start, for patterns that the sea carries.
fn afloat(place: vec2f, bounces: f32) -> vec2f {
    return place + vec2f(STRIDE * bounces, 0.0);
}
