//! The values that controllers have given to signals.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::DVec4;

use crate::anim::STEP;
use crate::diagnostic::Result;
use crate::show::{Live, Setter, Setting, Show, Signal, SignalValue, Slot};

/// A signal has left its lowest value. It stays up until a picture and a step of the simulations
/// have had it, however soon it is set back.
#[derive(Default)]
struct Press {
    /// Seconds since the first frame that had it.
    shown_for: Option<f64>,
    release: Option<DVec4>,
}

#[derive(Default)]
pub struct Controls {
    pub live: Arc<Live>,
    settings: BTreeMap<String, Setting>,
    presses: BTreeMap<Slot, Press>,
}

impl Controls {
    pub fn set(&mut self, show: &Show, name: &str, value: &SignalValue) -> Result<Setting> {
        let assignment = show.assign(name, value, Setter::Controller)?;
        self.settings
            .insert(name.into(), assignment.setting.clone());
        for (signal, value) in assignment.values {
            self.set_numbers(&signal, value);
        }
        Ok(assignment.setting)
    }

    fn set_numbers(&mut self, signal: &Signal, value: DVec4) {
        let is_low =
            |value: DVec4| signal.sort.is_single() && signal.bounded(value).x == signal.span().0;
        let slot = signal.slot();
        let before = self.live.values.get(&slot).copied();
        match self.presses.get_mut(&slot) {
            Some(press) if is_low(value) => {
                press.release = Some(value);
                return;
            }
            Some(press) => press.release = None,
            None if is_low(before.unwrap_or(signal.rest())) && !is_low(value) => {
                self.presses.insert(slot.clone(), Press::default());
            }
            None => {}
        }
        self.live_mut().values.insert(slot, value);
    }

    /// The signal follows its declaration again.
    pub fn forget(&mut self, name: &str) {
        self.settings.remove(name);
        self.presses.retain(|(own, _), _| **own != *name);
        self.live_mut().values.retain(|(own, _), _| **own != *name);
    }

    /// Forgets a value, unless another has come since.
    pub fn take_back(&mut self, setting: &Setting) {
        if self.settings.get(&setting.name) == Some(setting) {
            self.forget(&setting.name);
        }
    }

    pub fn has_set(&self, name: &str) -> bool {
        self.settings.contains_key(name)
    }

    /// What a show must be loaded with, as it has these signals as fixed values.
    pub fn fixed_settings(&self, show: &Show) -> Vec<Setting> {
        let fixed = show.fixed.keys();
        let set = fixed.filter_map(|name| self.settings.get(name.as_str()));
        set.cloned().collect()
    }

    /// A signal keeps what it was set to, unless an edit has given it another value or source.
    pub(super) fn carry_over(&mut self, old: &Show, new: &Show) {
        let is_the_same = |name: &str| match (old.signals_named(name), new.signals_named(name)) {
            (Ok([old, ..]), Ok([new, ..])) => old.is_declared_like(new),
            _ => false,
        };
        let names: Vec<String> = self.settings.keys().cloned().collect();
        for name in names.iter().filter(|name| !is_the_same(name)) {
            self.forget(name);
        }
    }

    pub(super) fn tick(&mut self, seconds: f64) {
        for press in self.presses.values_mut() {
            press.shown_for = press.shown_for.map(|shown| shown + seconds);
        }
    }

    /// A frame has been drawn with `live`.
    pub fn note_frame(&mut self) {
        let is_seen = |_: &_, press: &mut Press| *press.shown_for.get_or_insert(0.0) >= STEP;
        for (slot, press) in self.presses.extract_if(.., is_seen) {
            if let Some(value) = press.release {
                Arc::make_mut(&mut self.live).values.insert(slot, value);
            }
        }
    }

    /// Whether a release is waiting for frames to see its press.
    pub fn is_lingering(&self) -> bool {
        self.presses.values().any(|press| press.release.is_some())
    }

    pub(super) fn live_mut(&mut self) -> &mut Live {
        Arc::make_mut(&mut self.live)
    }
}
