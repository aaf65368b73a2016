//! How finely time is cut.

/// Simulations take this many fixed steps a second.
pub const STEPS_PER_SECOND: f64 = 60.0;
/// Seconds in one of those steps.
pub const STEP: f64 = 1.0 / STEPS_PER_SECOND;

/// Times closer than this, in seconds, are the same time. A clock is a difference of rounded
/// numbers, and a frame that is meant to fall on a key must not fall just before it.
pub const TIME_SLACK: f64 = 1e-6;
