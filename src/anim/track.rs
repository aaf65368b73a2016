//! A number, vector or colour as a function of time, and its running total.

use glam::DVec4;

use super::ease::Ease;
use super::time::TIME_SLACK;

#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    pub time: f64,
    pub value: DVec4,
    /// Shapes the stretch that follows this key.
    pub ease: Ease,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    /// In order of time, and never empty.
    keys: Vec<Key>,
    pub looped: bool,
    pub smooth: bool,
    /// The integral of the first component from the first key to each key.
    totals: Vec<f64>,
}

impl Track {
    pub fn constant(value: DVec4) -> Self {
        Self::keyed(
            vec![Key {
                time: 0.0,
                value,
                ease: Ease::Linear,
            }],
            false,
            false,
        )
    }

    /// `keys` may be in any order; of two at one time, the later written wins from then on.
    pub fn keyed(mut keys: Vec<Key>, looped: bool, smooth: bool) -> Self {
        assert!(!keys.is_empty(), "a track needs a key");
        keys.sort_by(|a, b| a.time.total_cmp(&b.time));
        let mut track = Self {
            keys,
            looped,
            smooth,

            totals: vec![0.0],
        };
        for index in 1..track.keys.len() {
            let area = track.area(index - 1, track.keys[index].time);
            track.totals.push(track.totals[index - 1] + area);
        }
        track
    }

    pub fn keys(&self) -> &[Key] {
        &self.keys
    }

    pub fn is_constant(&self) -> bool {
        self.keys.len() == 1
    }

    /// The least and the most of its keys, component by component.
    pub fn extremes(&self) -> [DVec4; 2] {
        let values = || self.keys.iter().map(|key| key.value);
        [
            values().fold(DVec4::MAX, DVec4::min),
            values().fold(DVec4::MIN, DVec4::max),
        ]
    }

    /// The times of the first and last keys.
    pub fn extent(&self) -> (f64, f64) {
        (self.keys[0].time, self.keys[self.keys.len() - 1].time)
    }

    /// The whole loops that have passed at `time`, and the matching time within the keys.
    pub fn wrap(&self, time: f64) -> (f64, f64) {
        let (start, end) = self.extent();
        let length = end - start;
        if !self.looped || length <= TIME_SLACK {
            return (0.0, time);
        }
        let loops = (time + TIME_SLACK - start).div_euclid(length);
        let within = (time + TIME_SLACK - start).rem_euclid(length) - TIME_SLACK;
        (loops, start + within)
    }

    /// The last key at or before `time`, or else the first.
    fn key_before(&self, time: f64) -> usize {
        let reached = self
            .keys
            .partition_point(|key| key.time <= time + TIME_SLACK);
        reached.saturating_sub(1)
    }

    pub fn at(&self, time: f64) -> DVec4 {
        let (_, time) = self.wrap(time);
        self.after_key(self.key_before(time), time)
    }

    fn after_key(&self, index: usize, time: f64) -> DVec4 {
        let from = &self.keys[index];
        if index + 1 == self.keys.len() || time <= from.time {
            return from.value;
        }
        let to = &self.keys[index + 1];
        let length = to.time - from.time;
        let x = from.ease.apply((time - from.time) / length);
        if !self.smooth {
            return from.value.lerp(to.value, x);
        }

        // A cubic Hermite curve.
        let leaving = self.slope(index) * length;
        let arriving = self.slope(index + 1) * length;
        let level = from.value.lerp(to.value, x * x * (3.0 - 2.0 * x));
        level + (leaving * (1.0 - x) - arriving * x) * x * (1.0 - x)
    }

    /// The Catmull-Rom slope at a key. A loop's ends share one, so that it closes smoothly.
    /// A jump, which is two keys at one time or the end of a hold, has no part in it.
    fn slope(&self, index: usize) -> DVec4 {
        let last = self.keys.len() - 1;
        let stretch_before = match index {
            0 => self.looped.then_some(last - 1),
            _ => Some(index - 1),
        };
        let stretch_after = if index < last {
            Some(index)
        } else {
            self.looped.then_some(0)
        };

        let mut rise = DVec4::ZERO;
        let mut run = 0.0;
        for stretch in [stretch_before, stretch_after].into_iter().flatten() {
            let from = &self.keys[stretch];
            let to = &self.keys[stretch + 1];
            let is_jump = to.time - from.time <= TIME_SLACK || from.ease == Ease::Hold;
            if !is_jump {
                rise += to.value - from.value;
                run += to.time - from.time;
            }
        }
        if run > 0.0 { rise / run } else { DVec4::ZERO }
    }

    /// The integral from a key to `time`, by two-point Gauss-Legendre on 32 slices.
    fn area(&self, index: usize, time: f64) -> f64 {
        let from = &self.keys[index];
        if index + 1 == self.keys.len() || time <= from.time {
            return from.value.x * (time - from.time);
        }
        let width = (time - from.time) / 32.0;
        let spread = 0.5 / 3.0_f64.sqrt();
        let mut sum = 0.0;
        for slice in 0..32 {
            for offset in [-spread, spread] {
                let sample_time = from.time + (f64::from(slice) + 0.5 + offset) * width;
                sum += self.after_key(index, sample_time).x;
            }
        }
        sum * width / 2.0
    }

    /// The integral of the first component from time 0.
    pub fn total(&self, time: f64) -> f64 {
        let from_first_key = |time: f64| {
            let (loops, time) = self.wrap(time);
            let index = self.key_before(time);
            loops * self.totals[self.totals.len() - 1] + self.totals[index] + self.area(index, time)
        };
        from_first_key(time) - from_first_key(0.0)
    }
}
