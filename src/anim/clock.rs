//! The one way to read a value.

use std::sync::Arc;

use glam::{DVec4, Vec3};

use super::formula::Formula;
use super::time::STEPS_PER_SECOND;
use super::value::{Sources, Value, ValueId};

/// A stretch over which a rate is added up.
#[derive(Clone, Copy)]
pub struct Summing {
    /// The step at whose end the total is 0.
    pub origin: i64,
    /// Steps for which a total that has been read must not change.
    pub memory: i64,
}

/// The signals of a show that is playing. Times are on the clock that asks.
pub trait SignalSource {
    fn value(&self, name: &str, time: f64) -> Option<DVec4>;

    /// The integral of a rate that follows signals.
    fn total(&self, id: ValueId, summing: Summing, time: f64, rate: &dyn Fn(f64) -> f64) -> f64;

    /// The values of a sound's texture. While they stay the same, so does the `Arc`.
    fn sound_texture(&self, sound: &str, time: f64) -> Option<Arc<[f32]>>;

    /// The same for as long as the clock that asks runs on, and different for any other clock.
    fn identity(&self) -> u64;

    /// In one unit of that clock's time.
    fn seconds(&self) -> f64;
}

/// Reads values at one time.
#[derive(Clone, Copy)]
pub struct Clock<'a> {
    pub sources: &'a Sources,
    /// With none, each signal is at rest.
    pub signals: Option<&'a dyn SignalSource>,
    pub time: f64,
}

impl Sources {
    /// With each signal at rest.
    pub fn at(&self, time: f64) -> Clock<'_> {
        Clock {
            sources: self,
            signals: None,
            time,
        }
    }
}

impl Clock<'_> {
    pub fn at(self, time: f64) -> Self {
        Self { time, ..self }
    }

    pub fn identity(self) -> u64 {
        self.signals.map_or(0, SignalSource::identity)
    }

    /// Its time, which a transition counts from 0 to 1, in seconds.
    pub fn seconds(self) -> f64 {
        self.time * self.signals.map_or(1.0, SignalSource::seconds)
    }

    pub fn read(self, value: &Value) -> DVec4 {
        match self.sources.formula(value) {
            Some(formula) => self.work_out(formula),
            None => self.sources.track(value).at(self.time),
        }
    }

    fn work_out(self, formula: &Formula) -> DVec4 {
        formula.at(self.time, |signal| {
            let playing = self
                .signals
                .and_then(|it| it.value(&signal.name, self.time));
            playing.unwrap_or(signal.rest)
        })
    }

    pub fn number(self, value: &Value) -> f32 {
        self.read(value).x as f32
    }

    pub fn vector(self, value: &Value) -> Vec3 {
        self.read(value).truncate().as_vec3()
    }

    pub fn is_on(self, switch: &Value) -> bool {
        self.read(switch).x != 0.0
    }

    /// The integral of a rate.
    pub fn total(self, rate: &Value, summing: Summing) -> f64 {
        if let (Some(formula), Some(signals), Some(id)) =
            (self.sources.formula(rate), self.signals, rate.id)
        {
            let rate_at = |time: f64| self.at(time).work_out(formula).x;
            return signals.total(id, summing, self.time, &rate_at);
        }
        let track = self.sources.track(rate);
        track.total(self.time) - track.total(summing.origin as f64 / STEPS_PER_SECOND)
    }

    /// The integral from time 0 modulo `period`, as a shader gets it.
    ///
    /// It is rounded up by a few bits. A shader that counts cells with `floor(total * cells)` would
    /// otherwise come out one short whenever the exact product is a whole number.
    pub fn wrapped_total(self, rate: &Value, period: f64) -> f32 {
        let from_zero = Summing {
            origin: 0,
            memory: 0,
        };
        let total = self.total(rate, from_zero);
        let rounding = 1e-10 * period + 8.0 * f64::EPSILON * total.abs();
        let wrapped = (total + rounding).rem_euclid(period);
        (wrapped * (1.0 + 2.0 * f64::from(f32::EPSILON))) as f32
    }
}
