//! What a control shows, and what it gives back.

use glam::DVec4;

use crate::anim::Track;
use crate::app::inspector::drafts::spelling;
use crate::files::toml_tree::Node;
use crate::module::ParamType;
use crate::show::Knob;

/// For a knob's value, or for a part of it.
pub struct Control<'a> {
    pub knob: &'a Knob,
    pub label: &'a str,
    pub ty: ParamType,
    pub value: DVec4,
    /// What is written for that.
    pub node: Option<&'a Node>,
    pub width: f32,
}

/// What an author has made of a value.
pub enum Input {
    Value(DVec4),
    /// Of a colour.
    Name(String),
}

impl Input {
    /// As TOML.
    pub fn text(self, spell: impl FnOnce(DVec4) -> String) -> String {
        match self {
            Self::Value(value) => spell(value),
            Self::Name(name) => spelling::text(&name),
        }
    }
}

impl<'a> Control<'a> {
    pub fn of(knob: &'a Knob, value: DVec4, node: Option<&'a Node>, width: f32) -> Self {
        Self {
            knob,
            label: &knob.name,
            ty: knob.ty.clone(),
            value,
            node,
            width,
        }
    }

    pub fn spell(&self, input: Input) -> String {
        let old = Track::constant(self.value);
        input.text(|value| spelling::in_place_of(self.node, &self.ty, value, &old))
    }
}
