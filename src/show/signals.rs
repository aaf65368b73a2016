//! Works out what each signal is, at a shot's moment and at those round it.
//!
//! A cue's `set` comes first, then what a controller has set, and then the declaration.

use std::mem::discriminant;
use std::sync::Arc;

use glam::DVec4;

use super::cues::{InnerScene, Show};
use super::hover;
use super::live::{Live, Pointing};
use super::memory::Memory;
use super::scene::Scene;
use super::signal::{Origin, Scope, Signal};
use super::sound::{Home, Sound, Times};
use crate::anim::{Anchor, Clock, STEP, SignalSource, Sources, Subject, Summing, ValueId};
use crate::diagnostic::{Diagnostic, Result};
use crate::director::{Nearby, Place, Shot};
use crate::files::hash;

/// All that signals follow from, besides the time.
#[derive(Clone)]
pub struct Conditions<'a> {
    pub show: &'a Show,
    pub sources: &'a Sources,
    pub live: &'a Live,
    pub memory: Arc<Memory>,
    /// The picture's width over its height.
    pub aspect: f32,
}

/// The clock that values are read on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dial {
    Scene,
    /// It is 0 as the cue's hold begins.
    Cue,
    /// It shows this time. What is on it sees no scene's signals.
    Lap(f64),
    /// It goes from 0 to 1.
    Transition {
        fraction: f64,
        duration: f64,
    },
}

/// The signals as one shot sees them.
#[derive(Clone)]
pub struct Signals<'a> {
    conditions: Conditions<'a>,
    pub shot: Shot,
    dial: Dial,
    /// Its set is being made ready, ahead of its time.
    is_upcoming: bool,
    /// The scene that sees them, if that is a texture, and its clock's identity.
    inner: Option<(&'a InnerScene, u64)>,
}

impl<'a> Conditions<'a> {
    pub fn of(&self, shot: Shot) -> Signals<'a> {
        Signals {
            conditions: self.clone(),
            shot,
            dial: Dial::Scene,
            is_upcoming: false,
            inner: None,
        }
    }

    pub fn of_upcoming(&self, shot: Shot) -> Signals<'a> {
        Signals {
            is_upcoming: true,
            ..self.of(shot)
        }
    }
}

impl<'a> Signals<'a> {
    pub fn on(&self, dial: Dial) -> Self {
        Self {
            dial,
            ..self.clone()
        }
    }

    /// One of the cue's inner scenes, and the signals as it sees them on this clock.
    pub fn within(&self, key: u64) -> Result<(&'a InnerScene, Self)> {
        let show = self.conditions.show;
        // In a transition, the show's overlays may be those of the incoming cue.
        let incoming = self.conditions.memory.last_shot();
        let shots = [self.shot].into_iter().chain(incoming);
        let mut cues = shots.flat_map(|shot| show.loaded(shot.cue));
        let inner = cues.find_map(|cue| cue.inner.get(&key));
        let inner = inner.ok_or_else(|| Diagnostic::new("a scene texture is not loaded yet"))?;
        let signals = Self {
            shot: Shot {
                clock: self.clock().seconds(),
                ..self.shot
            },
            inner: Some((inner, hash(&(self.identity(), key)))),
            ..self.on(Dial::Scene)
        };
        Ok((inner, signals))
    }

    /// The set that its clock ends with, if any.
    pub fn visit(&self) -> Option<u64> {
        (!matches!(self.dial, Dial::Lap(_))).then_some(self.shot.visit)
    }

    /// Keeps an inner scene's past apart from that of any other.
    fn inner_identity(&self) -> Option<u64> {
        self.inner.map(|(_, identity)| identity)
    }

    fn scene(&self) -> Option<&'a Scene> {
        match (self.inner, self.dial) {
            (Some((inner, _)), _) => Some(&inner.staging.scene),
            (None, Dial::Lap(_)) => None,
            (None, _) => self.conditions.show.scene(self.shot.cue).ok(),
        }
    }

    /// At the shot's moment.
    pub fn clock(&self) -> Clock<'_> {
        Clock {
            sources: self.conditions.sources,
            signals: Some(self),
            time: self.now(),
        }
    }

    fn now(&self) -> f64 {
        match self.dial {
            Dial::Scene => self.shot.clock,
            Dial::Cue => self.shot.elapsed,
            Dial::Lap(time) => time,
            Dial::Transition { fraction, .. } => fraction,
        }
    }

    /// Seconds from the shot's moment to a time on the dial.
    fn offset_of(&self, time: f64) -> f64 {
        match self.dial {
            Dial::Transition { fraction, duration } => (time - fraction) * duration,
            _ => time - self.now(),
        }
    }

    fn nearby(&self, offset: f64) -> Nearby {
        let timeline = &self.conditions.show.timeline;
        self.shot.place.nearby(timeline, self.shot.cue, offset)
    }

    /// Some seconds after the shot's moment.
    pub fn times(&self, offset: f64) -> Times {
        Times {
            scene: self.shot.clock + offset,
            lap: self.nearby(offset).lap_time,
            is_waiting: matches!(self.shot.place, Place::Waiting(_)),
            run: self.shot.run + offset,
        }
    }

    pub fn scope(&self) -> &'a Scope {
        if let Some((inner, _)) = self.inner {
            return &inner.signals;
        }
        let show = self.conditions.show;
        match (self.dial, &show.cues[self.shot.cue].loaded) {
            (Dial::Lap(_), _) | (_, None) => &show.signals,
            (_, Some(cue)) => &cue.signals,
        }
    }

    fn set_by(&self, cue: usize, name: &str) -> Option<DVec4> {
        let cue = self.conditions.show.cues[cue].loaded.as_ref()?;
        Some(cue.set.get(name)?.rest())
    }

    /// Before smoothing. `cue` is the one whose `set` holds.
    fn raw(&self, signal: &Signal, cue: usize, offset: f64) -> DVec4 {
        let Conditions { sources, live, .. } = self.conditions;
        let set = self.set_by(cue, &signal.name);
        if let Some(value) = set.or_else(|| live.values.get(&signal.slot()).copied()) {
            return signal.bounded(signal.sort.completed(value));
        }
        let number = match &signal.origin {
            Origin::Plain(value) | Origin::Keys(value) => {
                let clock = sources.at(self.times(offset).of(signal.home));
                return signal.bounded(signal.sort.completed(clock.read(value)));
            }
            Origin::Band(_, sound, levels) => {
                let position = sound.position_in_file(self.times(offset));
                position.map_or(0.0, |position| levels.at(position))
            }
            Origin::Heard(band) => {
                let heard = live.levels.iter().find(|(known, _)| known == band);
                heard.map_or(0.0, |(_, level)| f64::from(*level))
            }
            Origin::Hover(name) => self.is_pointed_at(name, offset).unwrap_or(false).into(),
            Origin::Count { seconds, start } => (self.times(offset).lap - start) / seconds,
            Origin::Aspect => self.conditions.aspect.into(),
            Origin::Present => live.is_present.into(),
        };
        signal.bounded(DVec4::splat(number))
    }

    fn smoothed_within_set(&self, signal: &Signal, offset: f64) -> DVec4 {
        let subject = Subject {
            visit: Some(self.shot.visit),
            name: hash(&(&signal.name, self.inner_identity())),
        };
        let now = self.shot.clock;
        let raw = |time: f64| self.raw(signal, self.nearby(time - now).cue_of_set, time - now);
        let past = &self.conditions.memory.past;
        past.smoothed(subject, now + offset, signal.smoothing, raw)
    }

    /// It has one value for both sides of a transition, and heads for that of the incoming one.
    fn smoothed_through_show(&self, signal: &Signal, offset: f64) -> DVec4 {
        let subject = Subject {
            visit: None,
            name: hash(&signal.name),
        };
        let now = self.shot.run;
        let memory = &self.conditions.memory;
        let last_shot = memory.last_shot().filter(|shot| shot.run == now);
        let lead = self.conditions.of(last_shot.unwrap_or(self.shot));
        let raw = |time: f64| lead.raw(signal, lead.nearby(time - now).bound_for, time - now);
        let past = &memory.past;
        past.smoothed(subject, now + offset, signal.smoothing, raw)
    }

    /// Whether the pointer is over an object or one of its children.
    fn is_pointed_at(&self, name: &str, offset: f64) -> Option<bool> {
        let Conditions { show, live, .. } = self.conditions;
        let scene = show
            .scene(self.shot.cue)
            .ok()
            .filter(|_| self.inner.is_none())?;
        let target = scene.names.anchor(name)?;
        let hovered = match live.pointing {
            Pointing::At { visit, anchor } if visit == self.shot.visit => anchor,
            Pointing::At { .. } | Pointing::AtNothing => return None,
            Pointing::Scripted => self.under_scripted_pointer(offset)?,
        };
        Some(scene.lineage(hovered).any(|anchor| anchor == target))
    }

    /// It is looked for once a step, in a scene whose own `hover` signals are 0. Otherwise an object
    /// that grows under the pointer would depend on all of its past.
    fn under_scripted_pointer(&self, offset: f64) -> Option<Anchor> {
        let step = ((self.shot.clock + offset) / STEP).round();
        let aim = (self.shot.visit, step as i64);
        self.conditions.memory.hovered(aim, || {
            let mut live = self.conditions.live.clone();
            live.pointing = Pointing::AtNothing;
            let conditions = Conditions {
                live: &live,
                memory: self.conditions.memory.without_hover(),
                ..self.conditions.clone()
            };
            let signals = conditions.of(self.shot);
            let clock = signals.clock().at(step * STEP);
            hover::scripted(conditions.show, self.shot.cue, clock, conditions.aspect)
        })
    }

    fn sound(&self, name: &str) -> Option<&'a Arc<Sound>> {
        let show = self.conditions.show;
        let of_scene = self.scene().into_iter().flat_map(|scene| &scene.sounds);
        let mut sounds = of_scene.chain(&show.sounds);
        sounds.find(|sound| sound.name == name)
    }
}

impl SignalSource for Signals<'_> {
    fn value(&self, name: &str, time: f64) -> Option<DVec4> {
        let offset = self.offset_of(time);
        let cue = || match self.dial {
            Dial::Lap(_) => self.nearby(offset).cue,
            _ => self.nearby(offset).cue_of_set,
        };
        let Some(signal) = self.scope().get(name) else {
            return self.set_by(cue(), name);
        };
        let outlasts_sets = signal.home == Home::Show
            && !matches!(signal.origin, Origin::Hover(_))
            && !self.is_upcoming;
        Some(if !signal.smoothing.is_on() {
            self.raw(signal, cue(), offset)
        } else if outlasts_sets {
            self.smoothed_through_show(signal, offset)
        } else {
            self.smoothed_within_set(signal, offset)
        })
    }

    fn total(&self, id: ValueId, summing: Summing, time: f64, rate: &dyn Fn(f64) -> f64) -> f64 {
        let subject = Subject {
            visit: self.visit(),
            name: hash(&(id, self.identity(), summing.origin)),
        };
        let past = &self.conditions.memory.past;
        past.total(subject, summing.origin, time, summing.memory, rate)
    }

    fn sound_texture(&self, name: &str, time: f64) -> Option<Arc<[f32]>> {
        let Conditions { memory, live, .. } = &self.conditions;
        let Some(sound) = self.sound(name) else {
            return Some(memory.texture_of_input(live.input.as_ref()?));
        };
        let position = sound.position(self.times(self.offset_of(time)))?;
        Some(memory.texture_of(sound, position))
    }

    fn identity(&self) -> u64 {
        let is_of_cue = matches!(self.dial, Dial::Cue | Dial::Transition { .. });
        let cue = is_of_cue.then_some(self.shot.cue);
        let own = || hash(&(discriminant(&self.dial), self.visit(), cue));
        self.inner_identity().unwrap_or_else(own)
    }

    fn seconds(&self) -> f64 {
        match self.dial {
            Dial::Transition { duration, .. } => duration,
            _ => 1.0,
        }
    }
}
