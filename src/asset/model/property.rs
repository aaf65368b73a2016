//! The numbers of materials, cameras, lights and nodes that a clip can move by a JSON pointer, as
//! `KHR_animation_pointer` allows.

use std::collections::HashMap;

use glam::Vec4;
use serde_json::Value;

use super::schema::Root;

/// Up to four numbers of a model. `Pose::read` gives them at a moment.
#[derive(Clone, Copy, Debug, Default)]
pub struct Property {
    pub rest: Vec4,
    /// Its place among a pose's values, if a clip moves it.
    pub(super) slot: Option<usize>,
}

impl Property {
    pub fn fixed(number: f32) -> Self {
        Self {
            rest: Vec4::splat(number),
            slot: None,
        }
    }

    /// Whether any of its numbers is ever more than this one.
    pub fn may_exceed(self, number: f32) -> bool {
        self.slot.is_some() || self.rest.truncate().max_element() > number
    }

    /// Whether it is ever anything but this number.
    pub fn may_differ_from(self, number: f32) -> bool {
        self.slot.is_some() || self.rest != Vec4::splat(number)
    }
}

/// A piece of the JSON, and the pointer that leads to it.
#[derive(Clone)]
pub struct Holder<'a> {
    pub json: &'a Value,
    pointer: String,
}

impl<'a> Holder<'a> {
    pub fn new(json: &'a Value, pointer: String) -> Self {
        Self { json, pointer }
    }

    pub fn member(&self, name: &str) -> Self {
        Self::new(&self.json[name], format!("{}/{name}", self.pointer))
    }

    pub fn extension(&self, name: &str) -> Self {
        self.member("extensions").member(name)
    }

    pub fn is_present(&self) -> bool {
        !self.json.is_null()
    }
}

/// Reads properties, and gives a slot to each that a clip points at.
pub struct Properties {
    /// Every pointer of the file's clips.
    slots: HashMap<String, Option<usize>>,
    /// What each slot holds while no clip moves it.
    pub at_rest: Vec<Vec4>,
}

impl Properties {
    pub fn new(json: &Root) -> Self {
        let channels = json.animations.iter().flat_map(|clip| &clip.channels);
        let pointers = channels.filter_map(|channel| channel.target.pointer());
        Self {
            slots: pointers.map(|pointer| (pointer.to_owned(), None)).collect(),
            at_rest: Vec::new(),
        }
    }

    /// A number, a switch or a list. `default` stands for each number that the file leaves out.
    pub fn read(&mut self, holder: &Holder<'_>, name: &str, default: f32) -> Property {
        let member = holder.member(name);
        let number = |json: &Value| match json {
            Value::Bool(is_on) => f32::from(*is_on),
            _ => json.as_f64().map_or(default, |number| number as f32),
        };
        let rest = match member.json {
            Value::Array(_) => [0, 1, 2, 3].map(|index| number(&member.json[index])).into(),
            single => Vec4::splat(number(single)),
        };
        let mut slot = None;
        if let Some(wanted) = self.slots.get_mut(&member.pointer) {
            slot = Some(self.at_rest.len());
            *wanted = slot;
            self.at_rest.push(rest);
        }
        Property { rest, slot }
    }

    /// `None` if nothing that has been read lies there.
    pub fn slot_at(&self, pointer: &str) -> Option<usize> {
        *self.slots.get(pointer)?
    }
}
