//! Holds a window's frame rate: how much a frame may simulate, and how many pixels it draws.

use crate::gpu::Gpu;
use crate::render::Effort;

/// What a frame may simulate. A paused one has nothing else to do, so it catches up faster.
pub fn effort(gpu: &Gpu, paused: bool) -> Effort {
    let usual: u64 = if gpu.device.is_software {
        1 << 20
    } else {
        1 << 26
    };
    if paused {
        Effort {
            visible: Some(4 * usual),
            ..Effort::EXACT
        }
    } else {
        Effort {
            visible: Some(usual),
            ahead: usual / 2,
            is_playing: true,
            ..Effort::EXACT
        }
    }
}

const SCALES: [f32; 5] = [1.0, 0.85, 0.7, 0.6, 0.5];
/// Seconds of frames that each decision rests on.
const WINDOW: f64 = 1.0;

/// Lowers the render scale while frames come late, and now and then tries a higher one again.
///
/// A display's refresh hides how much time is left over, so trying is the only way to find out.
/// Each try that fails doubles the wait for the next.
#[derive(Clone, Debug)]
pub struct Scaler {
    fixed: Option<f32>,
    level: usize,
    frames: Vec<f64>,
    /// Decisions in a row at which frames were on time, and how many it takes to try a higher
    /// scale.
    calm: u32,
    patience: u32,
    trying: bool,
}

impl Scaler {
    pub fn new(fixed: Option<f32>) -> Self {
        Self {
            fixed,
            level: 0,
            frames: Vec::new(),
            calm: 0,
            patience: 3,
            trying: false,
        }
    }

    /// A paused picture is always drawn in full, unless the scale is fixed.
    pub fn scale(&self, paused: bool) -> f32 {
        self.fixed
            .unwrap_or(if paused { 1.0 } else { SCALES[self.level] })
    }

    /// Notes how long a frame took, against the seconds that it should take.
    pub fn note(&mut self, seconds: f64, wanted: f64) {
        self.frames.push(seconds);
        if self.frames.len() < 3 || self.frames.iter().sum::<f64>() < WINDOW {
            return;
        }
        self.frames.sort_by(f64::total_cmp);
        let median = self.frames[self.frames.len() / 2];
        self.frames.clear();
        if median > 1.25 * wanted {
            self.lower();
        } else {
            self.stay_or_raise();
        }
    }

    fn lower(&mut self) {
        if self.trying {
            self.patience = (2 * self.patience).min(240);
        }
        self.trying = false;
        self.calm = 0;
        self.level = (self.level + 1).min(SCALES.len() - 1);
    }

    fn stay_or_raise(&mut self) {
        self.calm += 1;
        self.trying = self.calm >= self.patience && self.level > 0;
        if self.trying {
            self.level -= 1;
            self.calm = 0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Plays for some seconds on a machine whose full-size frame takes `cost`, and gives each
    /// frame's scale.
    fn play(scaler: &mut Scaler, cost: f64, seconds: f64) -> Vec<f32> {
        let mut scales = Vec::new();
        let mut time = 0.0;
        while time < seconds {
            let scale = scaler.scale(false);
            let frame = (cost * f64::from(scale * scale)).max(1.0 / 60.0);
            scaler.note(frame, 1.0 / 60.0);
            scales.push(scale);
            time += frame;
        }
        scales
    }

    #[test]
    fn settles_on_the_largest_scale_that_keeps_up_and_recovers() {
        let mut scaler = Scaler::new(None);
        assert!(
            play(&mut scaler, 0.01, 10.0)
                .iter()
                .all(|scale| *scale == 1.0)
        );
        let slow = play(&mut scaler, 0.04, 120.0);
        assert!(slow.iter().filter(|scale| **scale == 0.7).count() * 10 > slow.len() * 9);
        assert_eq!(scaler.scale(true), 1.0);
        assert_eq!(play(&mut scaler, 0.01, 600.0).last(), Some(&1.0));
    }

    #[test]
    fn a_fixed_scale_stays() {
        assert!(
            play(&mut Scaler::new(Some(0.9)), 0.1, 10.0)
                .iter()
                .all(|scale| *scale == 0.9)
        );
    }
}
