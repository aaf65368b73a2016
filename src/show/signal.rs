//! A signal as a file declares it, and which declaration a name stands for.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use glam::DVec4;

use super::knob::Knob;
use super::sound::{Home, Sound};
use crate::anim::{Extremes, Followed, Smoothing, Value, color};
use crate::diagnostic::Result;
use crate::files::toml_tree::{Content, Node};
use crate::module::{Palette, ParamType, Scalar};
use crate::sound::{Band, Levels};

/// What kind of value a signal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Sort {
    Number,
    Switch,
    Vector(usize),
    Color,
    /// A text, a path, or anything else that counts only as the show loads.
    Text,
}

impl Sort {
    pub fn of(node: &Node, palette: &Palette) -> Self {
        let is_a_number = |node: &Node| matches!(node.content, Content::Number(_));
        match &node.content {
            Content::Number(_) => Self::Number,
            Content::Bool(_) => Self::Switch,
            Content::List(items) if (2..=4).contains(&items.len()) => {
                if items.iter().all(is_a_number) {
                    Self::Vector(items.len())
                } else {
                    Self::Text
                }
            }
            Content::Text(_) if ParamType::Color(4).read(node, palette).is_ok() => Self::Color,
            _ => Self::Text,
        }
    }

    pub fn ty(self) -> Option<ParamType> {
        match self {
            Self::Number => Some(ParamType::FLOAT),
            Self::Switch => Some(ParamType::Numbers(Scalar::Bool, 1)),
            Self::Vector(width) => Some(ParamType::Numbers(Scalar::Float, width)),
            Self::Color => Some(ParamType::Color(4)),
            Self::Text => None,
        }
    }

    pub fn is_single(self) -> bool {
        matches!(self, Self::Number | Self::Switch)
    }

    pub fn describe(self) -> String {
        self.ty().map_or("text".into(), |ty| ty.describe())
    }

    /// A new value for a signal of this sort; `None` for a text. Numbers and switches stand in for
    /// one another, as do colours and vectors.
    pub fn read(self, node: &Node, palette: &Palette) -> Result<Option<DVec4>> {
        let read_as = match (self, &node.content) {
            (Self::Number | Self::Switch, Content::Bool(_)) => Self::Switch,
            (Self::Switch, Content::Number(_)) => Self::Number,
            (Self::Vector(3 | 4), Content::Text(_)) => Self::Color,
            _ => self,
        };
        let Some(ty) = read_as.ty() else {
            return Ok(None);
        };
        Ok(Some(self.completed(ty.read(node, palette)?)))
    }

    /// Three numbers may be taken as a colour, which is then opaque.
    pub fn completed(self, value: DVec4) -> DVec4 {
        match self {
            Self::Vector(3) => value.with_w(1.0),
            _ => value,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MidiControl {
    Cc(u8),
    Note(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Midi {
    pub control: MidiControl,
    /// From 1; `None` for any.
    pub channel: Option<u8>,
}

/// What moves a signal while no cue or controller has set it.
#[derive(Clone, Debug)]
pub enum Origin {
    Plain(Value),
    Keys(Value),
    Band(Band, Arc<Sound>, Arc<Levels>),
    /// A band of the live input.
    Heard(Band),
    /// The name of an object.
    Hover(String),
    /// Counts beats or bars of this many seconds, from a time on the lap's clock.
    Count {
        seconds: f64,
        start: f64,
    },
    Aspect,
    Present,
}

#[derive(Clone, Debug)]
pub struct Signal {
    pub name: Arc<str>,
    pub home: Home,
    pub sort: Sort,
    pub origin: Origin,
    /// Its value, if that is a text.
    pub text: Option<String>,
    /// It has been given a value in place of its own.
    pub is_given: bool,
    pub min: Option<f64>,
    pub max: Option<f64>,
    pub smoothing: Smoothing,
    pub osc: Option<String>,
    pub midi: Option<Midi>,
    /// `None` if it is built in.
    pub declaration: Option<Arc<Node>>,
    /// Of its plain value, unless another has taken the place of that.
    pub knob: Option<Knob>,
}

impl Signal {
    pub fn new(name: &str, home: Home, sort: Sort, origin: Origin) -> Self {
        Self {
            name: name.into(),
            home,
            sort,
            origin,
            text: None,
            is_given: false,
            min: None,
            max: None,
            smoothing: Smoothing::default(),
            osc: None,
            midi: None,
            declaration: None,
            knob: None,
        }
    }

    pub fn slot(&self) -> Slot {
        (self.name.clone(), self.sort)
    }

    /// The same signal, with a plain value in place of its own.
    pub fn set_to(&self, node: &Node, palette: &Palette) -> Result<Self> {
        let read = self.sort.read(node, palette).map_err(|error| {
            error.hint(format!("`{}` is a {}", self.name, self.sort.describe()))
        })?;
        Ok(Self {
            origin: Origin::Plain(Value::constant(read.unwrap_or_default())),
            text: node.as_text().map(str::to_owned),
            is_given: true,
            knob: None,
            ..self.clone()
        })
    }

    /// Whether both have the same value or source in their files.
    pub fn is_declared_like(&self, other: &Self) -> bool {
        let source = |signal: &Self| {
            let declaration = signal.declaration.as_deref()?;
            let mut keys = ["value", "keys", "band", "hover"].into_iter();
            let bare = declaration.table().is_err().then_some(declaration);
            bare.or(keys.find_map(|key| declaration.get(key))).cloned()
        };
        match (source(self), source(other)) {
            (Some(ours), Some(theirs)) => ours.same_as(&theirs),
            (ours, theirs) => ours.is_none() && theirs.is_none(),
        }
    }

    pub fn bounded(&self, value: DVec4) -> DVec4 {
        let value = self.min.map_or(value, |min| value.max(DVec4::splat(min)));
        self.max.map_or(value, |max| value.min(DVec4::splat(max)))
    }

    /// What a MIDI control spans, and a slider.
    pub fn span(&self) -> (f64, f64) {
        let least = self.min.unwrap_or(0.0);
        (least, self.max.unwrap_or(least + 1.0))
    }

    /// What it is before anything plays.
    pub fn rest(&self) -> DVec4 {
        self.bounded(match &self.origin {
            Origin::Plain(value) | Origin::Keys(value) => value.written().at(0.0),
            Origin::Aspect => DVec4::splat(16.0 / 9.0),
            _ => DVec4::ZERO,
        })
    }

    fn extremes(&self) -> Extremes {
        let extremes = match &self.origin {
            Origin::Keys(value) => value.extremes(),
            Origin::Plain(_) | Origin::Count { .. } => [DVec4::NEG_INFINITY, DVec4::INFINITY],
            Origin::Aspect => [DVec4::ZERO, DVec4::INFINITY],
            _ => [DVec4::ZERO, DVec4::ONE],
        };
        extremes.map(|end| self.bounded(end))
    }

    pub fn followed(&self) -> Followed {
        Followed {
            name: self.name.clone(),
            rest: self.rest(),
            extremes: self.extremes(),
        }
    }
}

/// Where a controller's value is kept. Scenes may give one name to signals of different sorts.
pub type Slot = (Arc<str>, Sort);

/// The signals of one file, or the values that one cue sets.
pub type Declared = BTreeMap<Arc<str>, Arc<Signal>>;

/// The signals that a file sees. The first layer that has a name says what it stands for.
#[derive(Clone, Debug, Default)]
pub struct Scope(pub Vec<Arc<Declared>>);

impl Scope {
    pub fn get(&self, name: &str) -> Option<&Arc<Signal>> {
        self.0.iter().find_map(|layer| layer.get(name))
    }

    pub fn names(&self) -> BTreeSet<&Arc<str>> {
        self.0.iter().flat_map(|layer| layer.keys()).collect()
    }

    /// Layer by layer, less those that another has replaced.
    pub fn signals(&self) -> impl Iterator<Item = &Arc<Signal>> {
        let all = self.0.iter().flat_map(|layer| layer.values());
        all.filter(|signal| {
            self.get(&signal.name)
                .is_some_and(|it| Arc::ptr_eq(it, signal))
        })
    }

    pub fn under(&self, layer: Arc<Declared>) -> Self {
        Self([&[layer], self.0.as_slice()].concat())
    }
}

/// How loading has used a plain signal's value, so that a change to it needs a reload.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fixed {
    AsValue,
    /// As a path, or as the name of something. No controller may change it.
    AsName,
}

pub type FixedSignals = BTreeMap<String, Fixed>;

/// Whether it is a text that might be taken as a path, or as the name of something.
pub fn is_a_name(node: &Node) -> bool {
    let is_no_color = |text: &str| color::parse_hex(text).is_none();
    let mut texts = node.descendants().filter_map(Node::as_text);
    texts.any(is_no_color)
}
