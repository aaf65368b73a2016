//! What sound is made of.

/// One sample of the left channel, and one of the right.
pub type Frame = [f32; 2];

pub const SILENCE: Frame = [0.0; 2];

/// Frames in a second of the mix.
pub const RATE: u32 = 48_000;
