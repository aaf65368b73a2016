//! What depends on earlier values: a smoothed signal, and the total of a rate that follows one.
//!
//! Both are worked out step by step, as simulations are, and the latest steps are kept. So what a
//! controller did stays in them, and a frame that is sought replays them from the files.

use std::collections::{HashMap, VecDeque};
use std::sync::{Mutex, MutexGuard, PoisonError};

use glam::DVec4;

use super::time::{STEP, STEPS_PER_SECOND};
use crate::limits;

/// Steps that are kept for anyone who asks a little behind another.
const KEPT: i64 = 128;

/// Seconds in which a signal goes nine tenths of the way up, and down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Smoothing {
    pub attack: f64,
    pub release: f64,
}

impl Smoothing {
    pub fn is_on(self) -> bool {
        self != Self::default()
    }

    /// Steps after which a hundred thousandth of a value is left.
    fn memory(self) -> i64 {
        (5.0 * self.attack.max(self.release) * STEPS_PER_SECOND).ceil() as i64 + 1
    }

    fn follow(self, from: DVec4, to: DVec4, seconds: f64) -> DVec4 {
        let left = |time: f64| match time {
            0.0 => DVec4::ZERO,
            _ => DVec4::splat(0.1_f64.powf(seconds / time)),
        };
        let left = DVec4::select(to.cmpgt(from), left(self.attack), left(self.release));
        to + (from - to) * left
    }
}

/// Names a run of steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Subject {
    /// The set that it ends with; `None` if it lasts as long as the show.
    pub visit: Option<u64>,
    pub name: u64,
}

/// Values at the ends of steps in a row.
struct Series<T> {
    first: i64,
    /// Never empty.
    values: VecDeque<T>,
}

impl<T: Copy> Series<T> {
    fn beginning(first: i64, value: T) -> Self {
        Self {
            first,
            values: [value].into(),
        }
    }

    fn last(&self) -> i64 {
        self.first + self.values.len() as i64 - 1
    }

    /// `step` is not before the first. `next` gives a step's value from that of the one before.
    fn at(&mut self, step: i64, kept: i64, next: impl Fn(T, i64) -> T) -> T {
        while self.last() < step {
            let value = next(self.values[self.values.len() - 1], self.last() + 1);
            self.values.push_back(value);
            if self.values.len() as i64 > kept {
                self.values.pop_front();
                self.first += 1;
            }
        }
        self.values[(step - self.first) as usize]
    }
}

/// A series is taken out while it is extended, as that may read another.
struct Shelf<T>(Mutex<HashMap<Subject, Series<T>>>);

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Shelf<T> {
    fn open(&self) -> MutexGuard<'_, HashMap<Subject, Series<T>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn take(&self, subject: Subject) -> Option<Series<T>> {
        self.open().remove(&subject)
    }

    fn keep_only(&self, visits: &[u64]) {
        let is_kept = |subject: &Subject| subject.visit.is_none_or(|it| visits.contains(&it));
        self.open().retain(|subject, _| is_kept(subject));
    }
}

#[derive(Default)]
pub struct Past {
    smoothed: Shelf<DVec4>,
    totals: Shelf<f64>,
}

/// The last step that has ended at a time, and the seconds since.
fn split(time: f64) -> (i64, f64) {
    let step = (time * STEPS_PER_SECOND + 1e-6).floor();
    (step as i64, (time - step * STEP).max(0.0))
}

impl Past {
    /// `raw` gives the signal at any time up to this one.
    pub fn smoothed(
        &self,
        subject: Subject,
        time: f64,
        smoothing: Smoothing,
        raw: impl Fn(f64) -> DVec4,
    ) -> DVec4 {
        let (step, since) = split(time);
        let earliest = step - smoothing.memory();
        let known = self.smoothed.take(subject);
        let mut series = known
            .filter(|series| series.first <= step && series.last() >= earliest)
            .unwrap_or_else(|| Series::beginning(earliest, raw(earliest as f64 * STEP)));
        let at_step = series.at(step, KEPT, |before, step| {
            smoothing.follow(before, raw(step as f64 * STEP), STEP)
        });
        self.smoothed.open().insert(subject, series);
        smoothing.follow(at_step, raw(time), since)
    }

    /// The integral of `rate` from the end of the step `origin`. Totals that have been given stay
    /// the same for `memory` steps.
    pub fn total(
        &self,
        subject: Subject,
        origin: i64,
        time: f64,
        memory: i64,
        rate: impl Fn(f64) -> f64,
    ) -> f64 {
        let (step, since) = split(time);
        let kept = memory + KEPT;
        let mut series = match self.totals.take(subject) {
            Some(series) if series.first <= step && step - series.last() < limits::RATE_STEPS => {
                series
            }
            _ => {
                let first = (step - kept + 2).max(origin.min(step));
                Series::beginning(first, integral(origin, first, &rate))
            }
        };
        let next = |before: f64, step: i64| before + integral(step - 1, step, &rate);
        let mut total = series.at(step, kept, next);
        if since > 1e-9 {
            total += (series.at(step + 1, kept, next) - total) * since / STEP;
        }
        self.totals.open().insert(subject, series);
        total
    }

    /// Drops what belongs to any other set.
    pub fn keep_only(&self, visits: &[u64]) {
        self.smoothed.keep_only(visits);
        self.totals.keep_only(visits);
    }

    pub fn forget_smoothing(&self) {
        self.smoothed.open().clear();
    }

    pub fn forget_totals(&self) {
        self.totals.open().clear();
    }
}

/// From the end of one step to that of another, step by step as far as the limit allows.
fn integral(from: i64, to: i64, rate: &impl Fn(f64) -> f64) -> f64 {
    let limit = to.clamp(from - limits::RATE_STEPS, from + limits::RATE_STEPS);
    let near = in_slices(from, limit, limits::RATE_STEPS, rate);
    near + in_slices(limit, to, limits::RATE_SLICES, rate)
}

/// The same by the middles of slices, which are no shorter than a step.
fn in_slices(from: i64, to: i64, most: i64, rate: &impl Fn(f64) -> f64) -> f64 {
    let slices = (to - from).abs().min(most);
    let width = (to - from) as f64 / slices.max(1) as f64;
    let middle = |slice: i64| (from as f64 + (slice as f64 + 0.5) * width) * STEP;
    (0..slices)
        .map(|slice| rate(middle(slice)) * width * STEP)
        .sum()
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn a_far_seek_samples_a_rate_a_bounded_number_of_times() {
        let samples = Cell::new(0);
        let rate = |time: f64| {
            samples.set(samples.get() + 1);
            time
        };
        let total = integral(0, 60_000_000_000, &rate);
        assert!((total / 5e17 - 1.0).abs() < 1e-9);
        assert_eq!(samples.get(), limits::RATE_STEPS + limits::RATE_SLICES);
    }
}
