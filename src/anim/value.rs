//! The values of a show.
//!
//! A `Value` comes from the keys or the formula in its file, unless `Sources` has other keys under
//! its id. So a value can be changed while the show runs, without loading anything.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use glam::DVec4;

use super::formula::{Extremes, Formula};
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

/// An object, or one node of its model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Anchor {
    pub object: usize,
    pub node: Option<usize>,
}

impl From<usize> for Anchor {
    fn from(object: usize) -> Self {
        Self { object, node: None }
    }
}

/// A number, vector, colour, switch or choice that may change over time.
#[derive(Clone, Debug)]
pub struct Value {
    /// `None` for a value that nothing outside its file can change.
    pub id: Option<ValueId>,
    /// With a formula, they are its value at rest.
    written: Arc<Track>,
    formula: Option<Arc<Formula>>,
    /// The value is an offset from the centre of this.
    pub anchor: Option<Anchor>,
}

impl Value {
    pub fn constant(value: DVec4) -> Self {
        Track::constant(value).into()
    }

    /// The keys as they were loaded, for decisions that are taken at loading.
    pub fn written(&self) -> &Arc<Track> {
        &self.written
    }

    pub fn formula(&self) -> Option<&Formula> {
        self.formula.as_deref()
    }

    pub fn is_constant(&self) -> bool {
        self.formula.is_none() && self.written.is_constant()
    }

    pub fn extremes(&self) -> Extremes {
        match &self.formula {
            Some(formula) => formula.extremes(),
            None => self.written.extremes(),
        }
    }

    /// Wherever its signals go, it stays within these bounds.
    pub fn within(self, bounds: RangeInclusive<f64>) -> Self {
        let Some(formula) = self.formula() else {
            return self;
        };
        let bounded = Formula {
            bounds,
            ..formula.clone()
        };
        Self {
            id: self.id,
            anchor: self.anchor,
            ..bounded.into()
        }
    }
}

impl From<Formula> for Value {
    fn from(formula: Formula) -> Self {
        let at_rest = Self::constant(formula.at(0.0, |signal| signal.rest));
        Self {
            formula: Some(Arc::new(formula)),
            ..at_rest
        }
    }
}

impl From<Track> for Value {
    fn from(track: Track) -> Self {
        Self {
            id: None,
            written: Arc::new(track),
            formula: None,
            anchor: None,
        }
    }
}

/// Where values come from now, for those that do not come from their files.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sources {
    edited: HashMap<ValueId, Arc<Track>>,
    formulas: HashMap<ValueId, Arc<Formula>>,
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

    /// For a value that was loaded with a formula of the same signals.
    pub fn set_formula(&mut self, id: ValueId, formula: Arc<Formula>) {
        self.formulas.insert(id, formula);
    }

    /// The keys that a value follows now.
    pub fn track<'a>(&'a self, value: &'a Value) -> &'a Track {
        let edited = value.id.and_then(|id| self.get(id));
        edited.unwrap_or(&value.written)
    }

    /// What a value follows now in place of its keys.
    pub fn formula<'a>(&'a self, value: &'a Value) -> Option<&'a Formula> {
        let formula = value.formula.as_deref()?;
        match value.id {
            Some(id) if self.edited.contains_key(&id) => None,
            Some(id) => Some(self.formulas.get(&id).map_or(formula, Arc::as_ref)),
            None => Some(formula),
        }
    }
}
