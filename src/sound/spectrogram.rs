//! A whole sound's loudness by time and frequency, from which any band follows at once.

use std::ops::Range;

use half::f16;
use rayon::prelude::*;

use super::analysis::{Analyser, Band, Excerpt};
use super::decoder::Decoder;
use super::frame::SILENCE;
use crate::diagnostic::Result;

const MOMENTS_A_SECOND: f64 = 100.0;
/// A cell is this share of its frequency wide, about an eighth of an octave, or else one bin.
const CELL_WIDTH: f32 = 0.09;
/// A sound is measured in stretches, side by side where there are threads. Their number does not
/// depend on the machine, so neither does the result.
const MOST_STRETCHES: usize = 8;
/// In moments.
const SHORTEST_STRETCH: usize = 1000;

pub struct Spectrogram {
    /// In hertz.
    cells: Vec<Range<f32>>,
    /// Of each cell, moment after moment.
    amplitudes: Vec<f16>,
    /// Of all frequencies together.
    loudest: f32,
}

impl Spectrogram {
    /// Of `length` frames. `open` gives a reader of them for each stretch, and `close` takes it back.
    pub fn of(
        rate: u32,
        length: i64,
        open: impl Fn() -> Result<Decoder> + Sync,
        close: impl Fn(&Decoder) -> Result<()> + Sync,
    ) -> Result<Self> {
        let analyser = Analyser::new(rate);
        let cells = cells(analyser.bin_count());
        let moments = (length as f64 / f64::from(rate) * MOMENTS_A_SECOND).ceil() as usize + 1;
        let stretch = moments.div_ceil(MOST_STRETCHES).max(SHORTEST_STRETCH);
        let mut amplitudes = vec![f16::ZERO; moments * cells.len()];
        let stretches = amplitudes.par_chunks_mut(stretch * cells.len()).enumerate();
        let measured = stretches.map(|(number, amplitudes)| {
            let mut decoder = open()?;
            let loudest = measure(&mut decoder, rate, number * stretch, &cells, amplitudes);
            close(&decoder).map(|()| loudest)
        });
        // Of several faults, the earliest is told.
        let measured: Vec<Result<f32>> = measured.collect();
        let loudest: Vec<f32> = measured.into_iter().collect::<Result<_>>()?;
        Ok(Self {
            cells: cells.iter().map(|cell| analyser.hertz_of(cell)).collect(),
            amplitudes,
            loudest: loudest.into_iter().fold(0.0, f32::max),
        })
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

/// Fills in the cells' amplitudes from a moment on, and gives the loudest of all cells together.
/// Each moment lies in the middle of its excerpt, so a band is neither early nor late.
fn measure(
    decoder: &mut Decoder,
    rate: u32,
    first_moment: usize,
    cells: &[Range<usize>],
    amplitudes: &mut [f16],
) -> f32 {
    let mut analyser = Analyser::new(rate);
    let frames_apart = f64::from(rate) / MOMENTS_A_SECOND;
    let mut frames = vec![SILENCE; Excerpt::length_at(rate)];
    let mut loudest = 0.0_f32;
    for (moment, amplitudes) in (first_moment..).zip(amplitudes.chunks_mut(cells.len())) {
        let from = (moment as f64 * frames_apart).round() as i64 - frames.len() as i64 / 2;
        decoder.read(from.max(0), &mut frames[(-from).max(0) as usize..]);
        analyser.hear(&frames);
        let mut whole = 0.0;
        for (cell, amplitude) in cells.iter().zip(amplitudes) {
            let power = analyser.power_of(cell.clone());
            *amplitude = f16::from_f32(power.sqrt());
            whole += power;
        }
        loudest = loudest.max(whole.sqrt());
    }
    loudest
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
