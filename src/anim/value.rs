//! The values of a show, and the one way to read them.
//!
//! A `Value` comes from the keys in its file unless `Sources` has another source under its id. So
//! a value can be changed while the show runs, without loading anything.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use glam::{DVec4, Vec3};

use super::track::Track;
use crate::files::hash;
use crate::files::toml_tree::Step;

/// Names a value by where it is written, or would be. It stays the same across reloads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ValueId(u64);

impl ValueId {
    pub fn new(file: &Path, address: &[Step]) -> Self {
        Self(hash(&(file, address)))
    }
}

/// A number, vector, colour, switch or choice that may change over time.
#[derive(Clone, Debug)]
pub struct Value {
    /// `None` for a value that nothing outside its file can change.
    pub id: Option<ValueId>,
    written: Arc<Track>,
    /// The index of the object whose centre the value is an offset from.
    pub anchor: Option<usize>,
}

impl Value {
    pub fn new(id: ValueId, written: Arc<Track>) -> Self {
        Self {
            id: Some(id),
            written,
            anchor: None,
        }
    }

    pub fn constant(value: DVec4) -> Self {
        Track::constant(value).into()
    }

    /// The keys as they were loaded, for decisions that are taken at loading.
    pub fn written(&self) -> &Arc<Track> {
        &self.written
    }
}

impl From<Track> for Value {
    fn from(track: Track) -> Self {
        Self {
            id: None,
            written: Arc::new(track),
            anchor: None,
        }
    }
}

/// Where values come from now, for those that do not come from their files.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sources {
    edited: HashMap<ValueId, Arc<Track>>,
}

impl Sources {
    /// Every value comes from its file.
    pub fn none() -> &'static Self {
        static NONE: LazyLock<Sources> = LazyLock::new(Sources::default);
        &NONE
    }

    pub fn get(&self, id: ValueId) -> Option<&Arc<Track>> {
        self.edited.get(&id)
    }

    pub fn set(&mut self, id: ValueId, track: Arc<Track>) {
        self.edited.insert(id, track);
    }

    /// The keys that a value follows now.
    pub fn track<'a>(&'a self, value: &'a Value) -> &'a Track {
        let edited = value.id.and_then(|id| self.get(id));
        edited.unwrap_or(&value.written)
    }

    pub fn at(&self, time: f64) -> Clock<'_> {
        Clock {
            sources: self,
            time,
        }
    }
}

/// Reads values at one time.
#[derive(Clone, Copy, Debug)]
pub struct Clock<'a> {
    pub sources: &'a Sources,
    pub time: f64,
}

impl Clock<'_> {
    pub fn at(self, time: f64) -> Self {
        Self { time, ..self }
    }

    pub fn read(self, value: &Value) -> DVec4 {
        self.sources.track(value).at(self.time)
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

    /// The integral of a rate from time 0.
    pub fn total(self, rate: &Value) -> f64 {
        self.sources.track(rate).total(self.time)
    }

    /// That integral modulo `period`, as a shader gets it.
    ///
    /// It is rounded up by a few bits. A shader that counts cells with `floor(total * cells)` would
    /// otherwise come out one short whenever the exact product is a whole number.
    pub fn wrapped_total(self, rate: &Value, period: f64) -> f32 {
        let total = self.total(rate);
        let rounding = 1e-10 * period + 8.0 * f64::EPSILON * total.abs();
        let wrapped = (total + rounding).rem_euclid(period);
        (wrapped * (1.0 + 2.0 * f64::from(f32::EPSILON))) as f32
    }
}
