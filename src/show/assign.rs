//! Checks a value that is given to a signal while a show plays.

use std::sync::Arc;

use glam::DVec4;

use super::cues::Show;
use super::setting::{Setter, Setting, SignalValue};
use super::signal::{Fixed, Signal, Sort, is_a_name};
use crate::diagnostic::{Diagnostic, Result};
use crate::limits;
use crate::module::Palette;

pub struct Assignment {
    pub signal: Arc<Signal>,
    /// `None` for a text.
    pub value: Option<DVec4>,
    /// The same, for loading. It counts if the show has the signal as a fixed value.
    pub setting: Setting,
}

impl Show {
    pub fn signal(&self, name: &str) -> Result<&Arc<Signal>> {
        let found = self.all_signals.get(name).and_then(|all| all.first());
        found.ok_or_else(|| {
            let error = Diagnostic::new(format!("there is no signal named `{name}`"));
            error.suggest(name, self.all_signals.keys())
        })
    }

    pub fn assign(&self, name: &str, given: &SignalValue, by: Setter) -> Result<Assignment> {
        let signal = self.signal(name)?;
        let refuse = |cause: &str| Diagnostic::new(format!("`{name}` cannot be set: {cause}"));
        let setting = Setting::new(name, given, by);
        let node = setting.node(signal.sort == Sort::Text);
        let is_a_path = self.fixed.get(name) == Some(&Fixed::AsName);
        if by == Setter::Controller && is_a_path && (signal.sort == Sort::Text || is_a_name(&node))
        {
            return Err(refuse(
                "it is a path or a name, which no controller may change",
            ));
        }
        if node.as_text().map_or(0, |text| text.chars().count()) > limits::TEXT_CHARACTERS {
            return Err(refuse("the text is too long"));
        }
        let read = signal.sort.read(&node, &Palette::new());
        let value = read.map_err(|error| refuse(&error.message))?;
        let value = value.map(|value| signal.bounded(value));
        let in_its_own_sort = match (signal.sort, value) {
            (Sort::Number, Some(value)) => value.x.into(),
            (Sort::Switch, Some(value)) => (value.x >= 0.5).into(),
            (Sort::Vector(width), Some(value)) => {
                SignalValue::Numbers(value.to_array()[..width].into())
            }
            _ => given.clone(),
        };
        Ok(Assignment {
            signal: signal.clone(),
            value,
            setting: Setting::new(name, &in_its_own_sort, by),
        })
    }
}
