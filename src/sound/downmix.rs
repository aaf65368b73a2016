//! Folds any number of channels into two, with the weights of ITU-R BS.775.

use std::f32::consts::FRAC_1_SQRT_2 as HALF_POWER;

use symphonia::core::audio::{Channels, Position};

use super::frame::{Frame, SILENCE};

const BESIDE_OR_BEHIND_LEFT: Position = Position::REAR_LEFT
    .union(Position::SIDE_LEFT)
    .union(Position::FRONT_LEFT_CENTER)
    .union(Position::TOP_FRONT_LEFT)
    .union(Position::TOP_REAR_LEFT);
const BESIDE_OR_BEHIND_RIGHT: Position = Position::REAR_RIGHT
    .union(Position::SIDE_RIGHT)
    .union(Position::FRONT_RIGHT_CENTER)
    .union(Position::TOP_FRONT_RIGHT)
    .union(Position::TOP_REAR_RIGHT);

/// How much of each channel goes left and right.
pub fn weights(channels: &Channels) -> Vec<Frame> {
    let count = channels.count();
    match channels {
        _ if count == 1 => vec![[1.0, 1.0]],
        Channels::Positioned(positions) if count > 2 => positions.iter().map(of_speaker).collect(),
        // Channels with no places are pairs.
        _ => [[1.0, 0.0], [0.0, 1.0]]
            .into_iter()
            .cycle()
            .take(count)
            .collect(),
    }
}

fn of_speaker(position: Position) -> Frame {
    match position {
        Position::FRONT_LEFT => [1.0, 0.0],
        Position::FRONT_RIGHT => [0.0, 1.0],
        Position::LFE1 | Position::LFE2 => SILENCE,
        _ if BESIDE_OR_BEHIND_LEFT.contains(position) => [HALF_POWER, 0.0],
        _ if BESIDE_OR_BEHIND_RIGHT.contains(position) => [0.0, HALF_POWER],
        _ => [HALF_POWER; 2],
    }
}

/// Adds one channel to stereo frames. A sample that is no number counts as silence.
pub fn add(frames: &mut [Frame], channel: &[f32], [left, right]: Frame) {
    const LOUDEST: f32 = 1000.0;
    for (frame, sample) in frames.iter_mut().zip(channel) {
        let sample = if sample.abs() < LOUDEST { *sample } else { 0.0 };
        frame[0] += sample * left;
        frame[1] += sample * right;
    }
}
