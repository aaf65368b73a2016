//! Measures the bands of a live input.
//!
//! Its loudest moment cannot be known ahead, so a band is scaled by its loudest of late.

use std::sync::Arc;

use crate::show::{Live, Origin, Show};
use crate::sound::{Analyser, Band, Excerpt};

/// Seconds in which the memory of a loud moment halves.
const HALF_LIFE: f64 = 20.0;

const EVERYTHING: Band = Band {
    low: 0.0,
    high: f32::MAX,
};

#[derive(Default)]
pub struct Listening {
    analyser: Option<Analyser>,
    peaks: Vec<(Band, f32)>,
    loudest: f32,
}

impl Listening {
    pub fn tick(&mut self, seconds: f64) {
        let left = 0.5_f64.powf(seconds / HALF_LIFE) as f32;
        self.loudest *= left;
        for (_, peak) in &mut self.peaks {
            *peak *= left;
        }
    }

    /// `input` is `None` while there is no device.
    pub fn hear(&mut self, show: &Show, input: Option<Arc<Excerpt>>, live: &mut Live) {
        live.levels = match &input {
            Some(excerpt) => self.levels(show, excerpt),
            None => Vec::new(),
        };
        live.input = input;
    }

    fn levels(&mut self, show: &Show, excerpt: &Excerpt) -> Vec<(Band, f32)> {
        self.analyser.take_if(|it| it.rate != excerpt.rate);
        let analyser = self
            .analyser
            .get_or_insert_with(|| Analyser::new(excerpt.rate));
        analyser.hear(&excerpt.frames);
        self.loudest = self.loudest.max(analyser.amplitude(EVERYTHING));

        let before = std::mem::take(&mut self.peaks);
        let mut levels = Vec::new();
        for signal in show.all_signals.values().flatten() {
            if let Origin::Heard(band) = signal.origin {
                let amplitude = analyser.amplitude(band);
                let known = before.iter().find(|(known, _)| *known == band);
                let peak = known.map_or(0.0, |(_, peak)| *peak).max(amplitude);
                self.peaks.push((band, peak));
                levels.push((band, amplitude * Band::scale(peak, self.loudest)));
            }
        }
        levels
    }
}
