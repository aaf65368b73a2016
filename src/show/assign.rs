//! Checks a value that is given to a signal while a show plays.

use std::sync::Arc;

use glam::DVec4;

use super::cues::Show;
use super::setting::{Setter, Setting, SignalValue};
use super::signal::{Fixed, Signal, Sort, is_a_name};
use crate::diagnostic::{Diagnostic, Errors, Result};
use crate::limits;
use crate::module::Palette;

pub struct Assignment {
    /// For a signal of each sort that has the name and takes the value, other than a text. Each
    /// signal holds it within its own bounds as it is read.
    pub values: Vec<(Arc<Signal>, DVec4)>,
    /// The same, for loading. It counts if the show has the signal as a fixed value.
    pub setting: Setting,
}

impl Show {
    /// The show's, or else each scene's. There is one at least.
    pub fn signals_named(&self, name: &str) -> Result<&[Arc<Signal>]> {
        let found = self.all_signals.get(name).map(Vec::as_slice);
        found.ok_or_else(|| {
            let error = Diagnostic::new(format!("there is no signal named `{name}`"));
            error.suggest(name, self.all_signals.keys())
        })
    }

    /// Fails if no signal of that name takes the value.
    pub fn assign(&self, name: &str, given: &SignalValue, by: Setter) -> Result<Assignment> {
        let mut of_each_sort: Vec<&Arc<Signal>> = Vec::new();
        for signal in self.signals_named(name)? {
            if of_each_sort.iter().all(|known| known.sort != signal.sort) {
                of_each_sort.push(signal);
            }
        }
        let mut values = Vec::new();
        let mut written = None;
        let mut cause = String::new();
        for signal in of_each_sort {
            match self.taken_by(signal, given, by) {
                Ok(value) => {
                    values.extend(value.map(|value| (signal.clone(), value)));
                    written.get_or_insert_with(|| in_sort(signal.sort, value, given));
                }
                Err(refusal) => cause = refusal,
            }
        }
        let Some(written) = written else {
            return Err(Diagnostic::new(format!("`{name}` cannot be set: {cause}")));
        };
        let setting = Setting::new(name, &written, by);
        Ok(Assignment { values, setting })
    }

    /// A signal may be any scene's, so nothing is found until all are loaded.
    pub(super) fn check_link_settings(&self) -> Errors {
        let mut errors = Errors::default();
        if !self.is_fully_loaded() {
            return errors;
        }
        for setting in self.link_settings.iter().flatten() {
            if !errors.is_full()
                && let Err(error) = self.assign(&setting.name, &setting.value, Setter::Controller)
            {
                errors.push(error.at(&setting.span));
            }
        }
        errors
    }

    /// `None` for a text.
    fn taken_by(
        &self,
        signal: &Signal,
        given: &SignalValue,
        by: Setter,
    ) -> Result<Option<DVec4>, String> {
        let is_a_text = signal.sort == Sort::Text;
        let node = Setting::new(&signal.name, given, by).node(is_a_text);
        if by == Setter::Controller {
            let is_a_path = self.fixed.get(&*signal.name) == Some(&Fixed::AsName);
            if is_a_path && (is_a_text || is_a_name(&node)) {
                return Err("it is a path or a name, which no controller may change".into());
            }
            if is_a_text && given.words().is_none() {
                return Err("it takes a text or a finite number".into());
            }
        }
        if node.as_text().map_or(0, |text| text.chars().count()) > limits::TEXT_CHARACTERS {
            return Err("the text is too long".into());
        }
        let read = signal.sort.read(&node, &Palette::new());
        read.map_err(|error| error.message)
    }
}

/// A value as a file would have it for a signal of that sort. `read` is what `given` was read as.
fn in_sort(sort: Sort, read: Option<DVec4>, given: &SignalValue) -> SignalValue {
    match (sort, read) {
        (Sort::Number, Some(value)) => value.x.into(),
        (Sort::Switch, Some(value)) => (value.x >= 0.5).into(),
        (Sort::Vector(width), Some(value)) => {
            SignalValue::Numbers(value.to_array()[..width].into())
        }
        (Sort::Text, _) => given.words().map_or(given.clone(), SignalValue::Text),
        _ => given.clone(),
    }
}
