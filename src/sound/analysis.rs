//! The spectrum of a short stretch of sound: its bands, and the texture that shows it.

use std::f32::consts::TAU;
use std::ops::Range;
use std::sync::{Arc, LazyLock};

use glam::UVec2;
use realfft::num_complex::Complex32;
use realfft::{RealFftPlanner, RealToComplex};

use super::frame::{Frame, RATE};

/// Frames of an excerpt, at the mix's rate: 43 ms.
const LENGTH: usize = 2048;

/// The spectrum, and under it the waveform.
pub const TEXTURE_SIZE: UVec2 = UVec2::new(512, 2);
/// The bins that the spectrum shows as 0 and as 1. They give what Web Audio's analyser does, for
/// which most shaders that show a spectrum were written.
const DECIBELS: Range<f32> = -88.2..-18.2;

/// Between two frequencies, in hertz.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Band {
    pub low: f32,
    pub high: f32,
}

impl Band {
    /// What a band's amplitude is multiplied by, so that its `peak` is 1. One that never comes
    /// within 34 dB of the `loudest` moment of the whole sound holds only noise, and stays low.
    pub fn scale(peak: f32, loudest: f32) -> f32 {
        const QUIETEST: f32 = 0.003;
        let floor = (loudest / 50.0).max(QUIETEST);
        if peak >= floor {
            1.0 / peak
        } else {
            peak * peak / floor.powi(3)
        }
    }

    /// The share of a stretch of frequencies that lies within it.
    pub(super) fn share_of(self, hertz: Range<f32>) -> f32 {
        let overlap = self.high.min(hertz.end) - self.low.max(hertz.start);
        overlap.max(0.0) / (hertz.end - hertz.start)
    }
}

/// What is heard round one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Excerpt {
    pub frames: Vec<Frame>,
    pub rate: u32,
}

impl Excerpt {
    /// About the same time at every rate, in a number of frames that transforms quickly.
    pub fn length_at(rate: u32) -> usize {
        (LENGTH * rate as usize / RATE as usize).next_multiple_of(128)
    }
}

fn middle(frame: &Frame) -> f32 {
    (frame[0] + frame[1]) / 2.0
}

/// Transforms excerpts of one rate, under a Hann window.
pub struct Analyser {
    pub rate: u32,
    transform: Arc<dyn RealToComplex<f32>>,
    window: Vec<f32>,
    samples: Vec<f32>,
    scratch: Vec<Complex32>,
    /// Of the last excerpt. Their squares add up to the square of a sine's amplitude.
    bins: Vec<Complex32>,
}

impl Analyser {
    pub fn new(rate: u32) -> Self {
        let length = Excerpt::length_at(rate);
        let transform = RealFftPlanner::new().plan_fft_forward(length);
        // A Hann window's squares add up to 3/8 of its length.
        let scale = (32.0_f32 / 3.0).sqrt() / length as f32;
        let hann = |index: usize| 0.5 - 0.5 * (TAU * index as f32 / length as f32).cos();
        Self {
            rate,
            window: (0..length).map(|index| scale * hann(index)).collect(),
            samples: transform.make_input_vec(),
            scratch: transform.make_scratch_vec(),
            bins: transform.make_output_vec(),
            transform,
        }
    }

    /// `frames` are an excerpt's.
    pub fn hear(&mut self, frames: &[Frame]) {
        for ((sample, frame), weight) in self.samples.iter_mut().zip(frames).zip(&self.window) {
            *sample = middle(frame) * weight;
        }
        self.transform
            .process_with_scratch(&mut self.samples, &mut self.bins, &mut self.scratch)
            .expect("the transform has made its own buffers");
    }

    pub(super) fn bin_count(&self) -> usize {
        self.bins.len()
    }

    fn bin_width(&self) -> f32 {
        self.rate as f32 / self.window.len() as f32
    }

    pub(super) fn hertz_of(&self, bins: &Range<usize>) -> Range<f32> {
        let edge = |bin: usize| (bin as f32 - 0.5).max(0.0) * self.bin_width();
        edge(bins.start)..edge(bins.end)
    }

    pub(super) fn power_of(&self, bins: Range<usize>) -> f32 {
        self.bins[bins].iter().map(Complex32::norm_sqr).sum()
    }

    pub fn amplitude(&self, band: Band) -> f32 {
        let within = |bin: usize| {
            let bins = bin..bin + 1;
            band.share_of(self.hertz_of(&bins)) * self.power_of(bins)
        };
        (0..self.bins.len()).map(within).sum::<f32>().sqrt()
    }

    /// The texture's values from 0 to 1, row by row.
    pub fn texture(&mut self, excerpt: &Excerpt) -> Vec<f32> {
        self.hear(&excerpt.frames);
        let width = TEXTURE_SIZE.x as usize;
        let mut values = Vec::new();
        for column in 0..width {
            let hertz = (column * RATE as usize) as f32 / LENGTH as f32;
            let bin = self.bins.get((hertz / self.bin_width()).round() as usize);
            let decibels = 20.0 * bin.map_or(0.0, |bin| bin.norm()).max(1e-9).log10();
            values.push((decibels - DECIBELS.start) / (DECIBELS.end - DECIBELS.start));
        }
        // The middle quarter of the excerpt.
        let length = excerpt.frames.len();
        for column in 0..width {
            let frame = &excerpt.frames[length * (3 * width + 2 * column) / (8 * width)];
            values.push(0.5 + 0.5 * middle(frame));
        }
        values.iter().map(|value| value.clamp(0.0, 1.0)).collect()
    }
}

/// No spectrum, and a level waveform.
pub fn silent_texture() -> Arc<[f32]> {
    static SILENT: LazyLock<Arc<[f32]>> = LazyLock::new(|| {
        let rows = [0.0, 0.5].map(|value| [value; TEXTURE_SIZE.x as usize]);
        rows.as_flattened().into()
    });
    SILENT.clone()
}
