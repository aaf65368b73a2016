//! How the keys of show and scene files are declared. `vocabulary.rs` has the keys themselves.

use std::ops::RangeInclusive;

use crate::files::toml_tree::Node;
use crate::module::{Kind, ParamType, Scalar};

#[derive(Clone, Copy, Debug)]
pub enum Form {
    /// Can be keyed: the least and the most that it may be, and a slider's usual end.
    Number(f64, f64, f64),
    /// A number that can be keyed, or an object that it is the distance to.
    Distance,
    Vector(usize),
    Color,
    Switch,
    /// Fixed, as it sizes a buffer or times a cue: this many numbers, each from the least to the
    /// most.
    Fixed(usize, f64, f64),
    Whole(usize, usize, usize),
    Flag,
    Word(&'static [&'static str]),
    Text,
    Texts,
    Ease,
    Entry(Kind),
    Stack(Kind),
    Table(&'static Section),
    Tables(&'static Section),
    /// A string or this table.
    TextOr(&'static Section),
    /// One of those, or a list of them.
    TextsOr(&'static Section),
    /// A switch, a number that can be keyed, or this table.
    SwitchOr(&'static Section),
    /// A value of any type.
    Plain,
    /// That, or this table.
    PlainOr(&'static Section),
    /// Rows of `[time, value]` or `[time, value, ease]`.
    Keys,
    /// A table of freely chosen names.
    Named(&'static Form),
    /// Rows of numbers.
    Rows,
    Background,
    /// A path, or the table of a model, a shape or a solid.
    Mesh,
}

impl Form {
    /// Its type, if it is a number, vector, colour, switch or word.
    pub fn ty(self) -> Option<ParamType> {
        match self {
            Self::Number(..) | Self::Distance => Some(ParamType::FLOAT),
            Self::Vector(width) | Self::Fixed(width, ..) | Self::Whole(width, ..) => {
                Some(ParamType::Numbers(Scalar::Float, width))
            }
            Self::Color | Self::Background => Some(ParamType::Color(3)),
            Self::Switch | Self::Flag => Some(ParamType::Numbers(Scalar::Bool, 1)),
            Self::Word(words) => {
                let words = words.iter().map(|word| (*word).to_owned());
                Some(ParamType::Choice(words.collect()))
            }
            _ => None,
        }
    }

    /// What each of its numbers may be.
    pub fn bounds(self) -> RangeInclusive<f64> {
        match self {
            Self::Number(least, most, _) | Self::Fixed(_, least, most) => least..=most,
            Self::Whole(_, least, most) => least as f64..=most as f64,
            Self::Distance => 0.0..=f64::MAX,
            _ => f64::MIN..=f64::MAX,
        }
    }

    /// The ends of its slider, if it has one.
    pub fn slider(self) -> Option<(f64, f64)> {
        match self {
            Self::Number(least, _, usual) => Some((least.max(-usual), usual)),
            _ => None,
        }
    }
}

#[derive(Debug)]
pub struct Key {
    pub name: &'static str,
    pub form: Form,
    /// TOML, or empty if there is none.
    pub default: &'static str,
    pub doc: &'static str,
}

impl Key {
    pub fn default_node(&self) -> Option<Node> {
        Node::parse_text(self.default).ok()
    }
}

/// The keys of one kind of table.
#[derive(Debug)]
pub struct Section {
    /// As it reads in a message: "a cue has no key `x`".
    pub name: &'static str,
    pub groups: &'static [&'static [Key]],
}

impl Section {
    pub fn keys(&self) -> impl Iterator<Item = &'static Key> + use<> {
        self.groups.iter().copied().flatten()
    }

    pub fn key(&self, name: &str) -> &'static Key {
        let found = self.keys().find(|key| key.name == name);
        found.expect("the reader asks only for declared keys")
    }
}
