//! A number, vector or colour as a function of time, and its running total.

use glam::DVec4;

use super::Ease;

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
    /// The index of the object whose centre the value is an offset from.
    pub anchor: Option<usize>,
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
            anchor: None,
            totals: vec![0.0],
        };
        for index in 1..track.keys.len() {
            track
                .totals
                .push(track.totals[index - 1] + track.area(index - 1, track.keys[index].time));
        }
        track
    }

    pub fn keys(&self) -> &[Key] {
        &self.keys
    }

    pub fn is_constant(&self) -> bool {
        self.keys.len() == 1 && self.anchor.is_none()
    }

    /// The times of the first and last keys.
    pub fn extent(&self) -> (f64, f64) {
        (self.keys[0].time, self.keys[self.keys.len() - 1].time)
    }

    /// The whole loops that have passed at `time`, and the matching time within the keys.
    pub fn wrap(&self, time: f64) -> (f64, f64) {
        let (start, end) = self.extent();
        if self.looped && end > start {
            (
                (time - start).div_euclid(end - start),
                start + (time - start).rem_euclid(end - start),
            )
        } else {
            (0.0, time)
        }
    }

    /// The last key at or before `time`, or else the first.
    fn key_before(&self, time: f64) -> usize {
        self.keys
            .partition_point(|key| key.time <= time)
            .saturating_sub(1)
    }

    pub fn at(&self, time: f64) -> DVec4 {
        let time = self.wrap(time).1;
        self.after_key(self.key_before(time), time)
    }

    fn after_key(&self, index: usize, time: f64) -> DVec4 {
        let from = &self.keys[index];
        let Some(to) = self.keys.get(index + 1).filter(|_| time > from.time) else {
            return from.value;
        };
        let length = to.time - from.time;
        let x = from.ease.apply((time - from.time) / length);
        if !self.smooth {
            return from.value.lerp(to.value, x);
        }
        let (out, back) = (self.slope(index) * length, self.slope(index + 1) * length);
        from.value.lerp(to.value, x * x * (3.0 - 2.0 * x))
            + (out * (1.0 - x) - back * x) * x * (1.0 - x)
    }

    /// The Catmull-Rom slope at a key. A loop's ends share one, so that it closes smoothly.
    fn slope(&self, index: usize) -> DVec4 {
        let last = self.keys.len() - 1;
        let stretch = |from: usize| {
            (
                self.keys[from + 1].value - self.keys[from].value,
                self.keys[from + 1].time - self.keys[from].time,
            )
        };
        let before = index.checked_sub(1).or(self.looped.then(|| last - 1));
        let after = if index < last {
            Some(index)
        } else {
            self.looped.then_some(0)
        };
        let (rise, run) = [before, after]
            .into_iter()
            .flatten()
            .map(stretch)
            .fold((DVec4::ZERO, 0.0), |sum, part| {
                (sum.0 + part.0, sum.1 + part.1)
            });
        if run > 0.0 { rise / run } else { DVec4::ZERO }
    }

    /// The integral from a key to `time`, by two-point Gauss-Legendre on 32 slices.
    fn area(&self, index: usize, time: f64) -> f64 {
        let from = &self.keys[index];
        if index + 1 == self.keys.len() || time <= from.time {
            return from.value.x * (time - from.time);
        }
        let slice = (time - from.time) / 32.0;
        let spread = 0.5 / 3.0_f64.sqrt();
        let samples = (0..32).flat_map(|n| {
            [-spread, spread].map(|offset| from.time + (f64::from(n) + 0.5 + offset) * slice)
        });
        samples
            .map(|time| self.after_key(index, time).x)
            .sum::<f64>()
            * slice
            / 2.0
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
