//! A whole sound's loudness by time and frequency, from which any band follows at once.

use std::ops::Range;

use half::f16;

use super::analysis::{Analyser, Band, Excerpt};
use super::decoder::Decoder;
use super::frame::SILENCE;

const MOMENTS_A_SECOND: f64 = 100.0;
/// A cell is this share of its frequency wide, about an eighth of an octave, or else one bin.
const CELL_WIDTH: f32 = 0.09;

pub struct Spectrogram {
    /// In hertz.
    cells: Vec<Range<f32>>,
    /// Of each cell, moment after moment.
    amplitudes: Vec<f16>,
    /// Of all frequencies together.
    loudest: f32,
}

impl Spectrogram {
    /// Each moment lies in the middle of its excerpt, so a band is neither early nor late.
    pub fn of(decoder: &mut Decoder, rate: u32, length: i64) -> Self {
        let mut analyser = Analyser::new(rate);
        let cells = cells(analyser.bin_count());
        let frames_apart = f64::from(rate) / MOMENTS_A_SECOND;
        let moments = (length as f64 / frames_apart).ceil() as usize + 1;
        let mut amplitudes = Vec::with_capacity(moments * cells.len());
        let mut loudest = 0.0_f32;
        let mut frames = vec![SILENCE; Excerpt::length_at(rate)];
        for moment in 0..moments {
            let from = (moment as f64 * frames_apart).round() as i64 - frames.len() as i64 / 2;
            decoder.read(from.max(0), &mut frames[(-from).max(0) as usize..]);
            analyser.hear(&frames);
            let mut whole = 0.0;
            for cell in &cells {
                let power = analyser.power_of(cell.clone());
                amplitudes.push(f16::from_f32(power.sqrt()));
                whole += power;
            }
            loudest = loudest.max(whole.sqrt());
        }
        Self {
            cells: cells.iter().map(|cell| analyser.hertz_of(cell)).collect(),
            amplitudes,
            loudest,
        }
    }

    pub fn levels(&self, band: Band) -> Levels {
        let shares = self.cells.iter().map(|cell| band.share_of(cell.clone()));
        let shares: Vec<(usize, f32)> = shares.enumerate().filter(|cell| cell.1 > 0.0).collect();
        let amplitude = |moment: &[f16]| {
            let power = |(cell, share): &(usize, f32)| share * moment[*cell].to_f32().powi(2);
            shares.iter().map(power).sum::<f32>().sqrt()
        };
        let moments = self.amplitudes.chunks(self.cells.len());
        let mut levels: Vec<f32> = moments.map(amplitude).collect();
        let peak = levels.iter().copied().fold(0.0, f32::max);
        let scale = Band::scale(peak, self.loudest);
        for level in &mut levels {
            *level *= scale;
        }
        Levels(levels)
    }
}

fn cells(bin_count: usize) -> Vec<Range<usize>> {
    let mut cells = Vec::new();
    let mut start = 0;
    while start < bin_count {
        let width = (start as f32 * CELL_WIDTH).max(1.0) as usize;
        cells.push(start..bin_count.min(start + width));
        start += width;
    }
    cells
}

/// A band through a whole sound, from 0 to 1.
#[derive(Debug)]
pub struct Levels(Vec<f32>);

impl Levels {
    /// 0 before the sound and after it.
    pub fn at(&self, seconds: f64) -> f64 {
        let place = seconds * MOMENTS_A_SECOND;
        if !(0.0..self.0.len() as f64).contains(&place) {
            return 0.0;
        }
        let level = |moment: usize| f64::from(self.0.get(moment).copied().unwrap_or(0.0));
        let before = level(place as usize);
        before + (level(place as usize + 1) - before) * place.fract()
    }
}
