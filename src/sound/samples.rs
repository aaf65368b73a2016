//! Sound files for tests, and ways to measure what is heard.

use std::f64::consts::TAU;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use super::{Frame, RATE, Recording};
use crate::diagnostic::Result;
use crate::files::{Files, Memory};

pub fn sine(hertz: f64, time: f64) -> f64 {
    (TAU * hertz * time).sin()
}

/// A WAV file of 24 bits. `wave` gives each channel's sample at a time.
pub fn wav<const CHANNELS: usize>(
    rate: u32,
    seconds: f64,
    wave: impl Fn(f64) -> [f64; CHANNELS],
) -> Vec<u8> {
    let spec = hound::WavSpec {
        channels: CHANNELS as u16,
        sample_rate: rate,
        bits_per_sample: 24,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = std::io::Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
    for number in 0..(seconds * f64::from(rate)).round() as u32 {
        for sample in wave(f64::from(number) / f64::from(rate)) {
            let whole = (sample * f64::from(1 << 23)).round() as i32;
            writer.write_sample(whole).unwrap();
        }
    }
    writer.finalize().unwrap();
    file.into_inner()
}

/// In mono, at half of full scale.
pub fn tone(hertz: f64, seconds: f64) -> Vec<u8> {
    wav(RATE, seconds, |time| [0.5 * sine(hertz, time)])
}

/// What ffmpeg makes of a sound file, with options that end in the new file's name.
pub fn encoded(original: &[u8], options: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("original"), original).unwrap();
    let status = Command::new("ffmpeg")
        .args(["-v", "error", "-i", "original"])
        .args(options.split(' '))
        .current_dir(folder.path())
        .status();
    assert!(status.expect("the sound tests need ffmpeg").success());
    let name = options.rsplit(' ').next().unwrap();
    std::fs::read(folder.path().join(name)).unwrap()
}

pub fn recording(bytes: Vec<u8>) -> Result<Arc<Recording>> {
    let mut store = Memory::default();
    store.insert("take.snd", bytes);
    Recording::load(&mut Files::new(store), Path::new("take.snd"))
}

/// The amplitude of one frequency on the left and on the right, in frames of the mix.
pub fn amplitude(frames: &[Frame], hertz: f64) -> [f64; 2] {
    [0, 1].map(|side| {
        let (mut along, mut across) = (0.0, 0.0);
        for (number, frame) in frames.iter().enumerate() {
            let (sin, cos) = (TAU * hertz * number as f64 / f64::from(RATE)).sin_cos();
            along += f64::from(frame[side]) * sin;
            across += f64::from(frame[side]) * cos;
        }
        2.0 * f64::hypot(along, across) / frames.len() as f64
    })
}

/// The largest step from one frame to the next. A click is a large one.
pub fn steepest(frames: &[Frame]) -> f32 {
    let steps = frames.windows(2).map(|it| (it[1][0] - it[0][0]).abs());
    steps.fold(0.0, f32::max)
}

pub fn largest_difference(ours: &[Frame], theirs: &[Frame]) -> f32 {
    assert_eq!(ours.len(), theirs.len());
    let pairs = ours.as_flattened().iter().zip(theirs.as_flattened());
    pairs.map(|(a, b)| (a - b).abs()).fold(0.0, f32::max)
}

#[track_caller]
pub fn assert_near<const COUNT: usize>(found: [f64; COUNT], wanted: [f64; COUNT], slack: f64) {
    let mut pairs = found.iter().zip(wanted);
    assert!(
        pairs.all(|(found, wanted)| (found - wanted).abs() <= slack),
        "{found:?} is not {wanted:?}"
    );
}
