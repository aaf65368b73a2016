//! The values and the stacks that the inspector can edit.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::read::track;
use super::tempo::Tempo;
use crate::anim::{Track, Value, ValueId};
use crate::diagnostic::Source;
use crate::files::toml_tree::{Address, Content, Node, Step};
use crate::module::{Kind, Palette, ParamType};

/// Where something is, or would be, written.
#[derive(Clone, Debug)]
pub struct Spot {
    /// As that was loaded.
    pub file: Arc<Source>,
    pub address: Address,
}

impl Spot {
    pub fn of(node: &Node) -> Self {
        let written = node.as_written();
        Self {
            file: written.span.source.clone(),
            address: written.address.clone(),
        }
    }

    pub fn top_of(file: &Arc<Source>) -> Self {
        Self {
            file: file.clone(),
            address: Vec::new(),
        }
    }

    pub fn id(&self) -> ValueId {
        ValueId::new(&self.file.path, &self.address)
    }

    /// Of a key of the table here.
    pub fn key(&self, key: &str) -> Self {
        self.step(Step::key(key))
    }

    /// Of an item of the list here.
    pub fn item(&self, index: usize) -> Self {
        self.step(Step::Index(index))
    }

    fn step(&self, step: Step) -> Self {
        let mut spot = self.clone();
        spot.address.push(step);
        spot
    }

    /// Of the table or the list that holds it.
    pub fn holder(&self) -> Self {
        let mut spot = self.clone();
        spot.address.pop();
        spot
    }
}

/// Where each named colour has its value. For a name that stands for another, that is the other's.
pub type ColorSpots = BTreeMap<String, Spot>;

/// One value.
#[derive(Clone, Debug)]
pub struct Knob {
    /// What it belongs to: a piece of the scene, and within that an entry of a stack.
    pub group: String,
    pub entry: String,
    pub name: String,
    pub doc: String,
    pub ty: ParamType,
    /// A slider's ends.
    pub range: Option<(f64, f64)>,
    /// What loading would refuse a number outside of.
    pub bounds: RangeInclusive<f64>,
    pub value: Value,
    pub keyable: bool,
    /// Those that it is written to follow.
    pub signals: BTreeSet<String>,
    /// For the times of its keys.
    pub tempo: Option<Tempo>,
    /// Within these bounds, it can change with no reload. `None` if loading decided something by
    /// it.
    pub(super) tunable: Option<RangeInclusive<f64>>,
    /// The colours that it may name.
    pub palette: Arc<Palette>,
    pub color_spots: Arc<ColorSpots>,
    /// Of a list, which has no value of its own.
    pub(super) items: Vec<Value>,
    /// Of a text or a texture, which has none either: stands for what was loaded.
    pub(super) digest: u64,
    /// What one of those is while it is not written.
    pub default: Option<Box<Node>>,
    pub spot: Spot,
}

impl Knob {
    /// Of a time in beats or bars.
    pub fn seconds_in(&self, text: &str) -> Option<f64> {
        self.tempo?.seconds(text)
    }

    /// The keys that a node gives it, or its plain value. `None` if that is not what it takes.
    pub fn read(&self, node: &Node, palette: &Palette) -> Option<Track> {
        if node.table().is_err() {
            return self.ty.read(node, palette).ok().map(Track::constant);
        }
        let mut node = node.clone();
        let members = node.members_mut().iter_mut();
        for member in members.filter(|member| member.key == "keys") {
            self.count_beats(&mut member.node);
        }
        track::keyed(&node, &self.ty, palette).ok()
    }

    fn count_beats(&self, keys: &mut Node) {
        let Content::List(keys) = &mut keys.content else {
            return;
        };
        for key in keys {
            if let Content::List(parts) = &mut key.content
                && let Some(time) = parts.first_mut()
                && let Some(seconds) = time.as_text().and_then(|text| self.seconds_in(text))
            {
                time.content = Content::Number(seconds);
            }
        }
    }

    /// Whether it is written under this key at the top of its file.
    pub fn is_under(&self, key: &str) -> bool {
        self.spot.address.first() == Some(&Step::key(key))
    }

    pub fn is_of_a_material(&self) -> bool {
        let key_in_object = self.spot.address.get(2);
        let is = |key: &str| key_in_object == Some(&Step::key(key));
        self.is_under("stacks") || is("material") || is("materials")
    }
}

/// A place that takes modules.
#[derive(Clone, Debug)]
pub struct StackSpot {
    /// The group of knobs that it belongs to.
    pub group: String,
    pub kind: Kind,
    /// It takes one module, in place of what is there.
    pub is_single: bool,
    pub spot: Spot,
}
