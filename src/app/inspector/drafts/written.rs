//! A knob's value as its draft has it, and the ways to set it.

use std::borrow::Cow;

use glam::DVec4;

use super::editor::Editor;
use super::spelling;
use crate::anim::{Sources, Term, Track};
use crate::files::toml_edit::{self, NewKey, SAME_TIME};
use crate::files::toml_tree::Node;
use crate::show::{Knob, Spot};

pub struct Written<'a> {
    pub knob: &'a Knob,
    /// Of its own number or keys. For a value that follows an object, that is its `offset`.
    pub spot: Spot,
    pub node: Option<Node>,
    /// The name of the object that it follows.
    pub object: Option<String>,
    /// Its own value, without that object and without what is added.
    pub track: Cow<'a, Track>,
}

impl<'a> Written<'a> {
    pub fn of(knob: &'a Knob, editor: &Editor, sources: &'a Sources) -> Self {
        let object_of = |node: &Node| Some(node.get("object")?.as_text()?.to_owned());
        let object = editor.read(&knob.spot, object_of);
        let spot = match object {
            Some(_) => knob.spot.key("offset"),
            None => knob.spot.clone(),
        };
        let node = editor.node(&spot);
        let first_term = sources.formula(&knob.value).map(|it| &it.terms[0]);
        let playing = match first_term {
            Some(Term::Keys(track)) => track,
            _ => sources.track(&knob.value),
        };
        let drafted = match &node {
            None if object.is_some() => Some(Track::constant(DVec4::ZERO)),
            Some(node) if !editor.is_caught_up() => knob.read(node, &knob.palette),
            _ => None,
        };
        Self {
            knob,
            spot,
            node,
            object,
            track: drafted.map_or(Cow::Borrowed(playing), Cow::Owned),
        }
    }

    pub fn has(&self, key: &str) -> bool {
        self.node.as_ref().is_some_and(|it| it.get(key).is_some())
    }

    /// Whether it has a number or keys of its own, and does not just follow something.
    pub fn is_settable(&self) -> bool {
        let value = &self.knob.value;
        let is_unwritten = self.node.is_none() && self.object.is_none();
        let follows =
            value.formula().is_some() || value.anchor.is_some() || !self.knob.signals.is_empty();
        !(self.has("signal") || (is_unwritten && follows))
    }

    /// Whether its own value is only a part of the whole.
    pub fn is_relative(&self) -> bool {
        self.object.is_some() || self.has("add")
    }

    /// Those that are read at a time.
    pub fn keys(&self) -> &[Node] {
        let keys = self.node.as_ref().and_then(|node| node.get("keys"));
        match keys.and_then(Node::as_list) {
            Some(keys) if !self.has("signal") => keys,
            _ => &[],
        }
    }

    pub fn is_keyed(&self) -> bool {
        !self.keys().is_empty()
    }

    pub fn time_of(&self, key: &Node) -> Option<f64> {
        toml_edit::time_of(key, &|text| self.knob.seconds_in(text))
    }

    /// A key's time that shows which unit its keys are written in. A 0 does not.
    pub fn some_time(&self) -> Option<&Node> {
        let mut times = self.keys().iter().filter_map(|key| key.items().first());
        times.rfind(|time| time.number() != Ok(0.0))
    }

    fn key_exactly_at(&self, time: f64) -> Option<&Node> {
        let is_there = |key: &&Node| {
            self.time_of(key)
                .is_some_and(|it| (it - time).abs() < SAME_TIME)
        };
        self.keys().iter().rfind(is_there)
    }

    /// For a loop, the matching time within its keys. That of its last key stays.
    pub fn within_keys(&self, time: f64) -> f64 {
        let (_, wrapped) = self.track.wrap(time);
        self.key_exactly_at(time).map_or(wrapped, |_| time)
    }

    /// The key that counts as lying at a time.
    pub fn key_at(&self, time: f64) -> Option<&Node> {
        self.key_exactly_at(self.within_keys(time))
    }

    /// If a time is that of one end of a loop whose ends are alike, the other's.
    pub fn other_end_of_loop(&self, time: f64) -> Option<f64> {
        let [first, .., last] = self.track.keys() else {
            return None;
        };
        let is_closed = self.track.looped && first.value == last.value;
        let mut ends = [(first, last), (last, first)].into_iter();
        let (_, other) = ends.find(|(end, _)| is_closed && (end.time - time).abs() < SAME_TIME)?;
        Some(other.time)
    }

    /// At a key, it is that key's to the last digit.
    pub fn value_at(&self, time: f64) -> DVec4 {
        let of_key = self.key_at(time).and_then(|key| self.time_of(key));
        let key = self
            .track
            .keys()
            .iter()
            .rfind(|key| Some(key.time) == of_key);
        key.map_or_else(|| self.track.at(time), |key| key.value)
    }

    /// `new` with each component rounded to a multiple of `step`, a power of ten. One that is
    /// written, and has hardly moved from `old`, stays as it is.
    pub fn rounded(&self, old: DVec4, new: DVec4, step: f64) -> DVec4 {
        let mut rounded = spelling::rounded(new, step);
        for index in 0..4 {
            let mut keys = self.track.keys().iter();
            let is_written = keys.any(|key| key.value[index] == old[index]);
            if is_written && (new[index] - old[index]).abs() < step / 2.0 {
                rounded[index] = old[index];
            }
        }
        rounded
    }

    /// Its plain value as keys, at the times and with the eases of another's, as TOML.
    pub fn keyed_like(&self, other: &Self) -> String {
        let plain = self.node.as_ref().map(|node| node.span.text().to_owned());
        let value = plain.unwrap_or_else(|| self.spell(self.track.at(0.0)));
        let with_value = |key: &Node| {
            let mut parts = Vec::from_iter(key.items().iter().map(|part| part.span.text()));
            parts.splice(1..parts.len().min(2), [value.as_str()]);
            format!("[{}]", parts.join(", "))
        };
        let keys = Vec::from_iter(other.keys().iter().map(with_value)).join(", ");
        let flags = [("loop", other.track.looped), ("smooth", other.track.smooth)];
        let set = flags.into_iter().filter(|(_, is_set)| *is_set);
        let flags: String = set.map(|(flag, _)| format!("{flag} = true, ")).collect();
        format!("{{ {flags}keys = [{keys}] }}")
    }

    /// What is written for the value at a time, if that is plain or on a key.
    pub fn node_at(&self, time: f64) -> Option<&Node> {
        if self.is_keyed() {
            self.key_at(time)?.items().get(1)
        } else {
            self.node.as_ref()
        }
    }

    /// As TOML, in the way of what is there.
    pub fn spell(&self, value: DVec4) -> String {
        let first_key = self.keys().first().and_then(|key| key.items().get(1));
        let like = first_key.or(self.node.as_ref());
        spelling::in_place_of(like, &self.knob.ty, value, &self.track)
    }

    /// Replaces it whole. An object's place that is new goes above its material.
    pub fn set(&self, editor: &mut Editor, value: &str) {
        const ORDER: [&str; 6] = ["name", "parent", "mesh", "position", "rotation", "scale"];
        let place = ORDER.iter().position(|key| *key == self.knob.name);
        let earlier = &ORDER[..place.filter(|_| self.knob.entry.is_empty()).unwrap_or(0)];
        editor.change(&self.spot, |text, address| {
            toml_edit::set_after(text, address, value, earlier)
        });
    }

    pub fn set_key(&self, editor: &mut Editor, key: NewKey<'_>) {
        let default = self.spell(self.track.at(0.0));
        if editor.node(&self.spot).is_none() {
            self.set(editor, &default);
        }
        let seconds_in = |text: &str| self.knob.seconds_in(text);
        editor.change(&self.spot, |text, address| {
            toml_edit::set_key(text, address, key, &seconds_in)
        });
    }

    /// The term that follows a signal: the value itself, or one that is added to it.
    pub fn follower(&self, editor: &Editor) -> Option<(Spot, Node)> {
        let mut spot = self.knob.spot.clone();
        if self.has("signal") || self.has("add") {
            spot = self.spot.clone();
        }
        loop {
            let node = editor.node(&spot)?;
            if node.get("signal").is_some() {
                return Some((spot, node));
            }
            spot = spot.key("add");
        }
    }
}
