//! The stripes that wind round the hollow of a great wave, and run on into the sea before it.

import package::lib::lace::undulation;

/// How far a point is from the middle of its stripe, from 0 to 0.5. It lies `radius` from the
/// hollow's middle and `turn` round from the trough. `depth` is the log of how deep it is in the wave.
fn off_stripe(radius: f32, turn: f32, depth: f32, flow: f32) -> f32 {
    let waver = 0.12 * undulation(5.0 * turn + radius - 3.0 * flow);
    return abs(fract(7.0 * depth + 9.0 * turn + waver - 2.0 * flow) - 0.5);
}

/// The thickness of the wave behind its lip, in radii of the hollow. Its back slopes away to the sea.
fn girth(turn: f32) -> f32 {
    return 1.0 + 0.4 * exp(13.0 * (0.35 - max(turn, 0.1)));
}

/// How far from its middle a stripe is pale. It swells towards the lip.
fn gleam(turn: f32) -> f32 {
    return 0.08 + 0.12 * smoothstep(0.05, 0.45, turn);
}
