//! Puts plain signals' values in the places of `{ signal = "name" }`, and seconds in those of
//! beats and bars, before a tree is read. So no reader of a text, a path or a fixed value needs to
//! know of either.
//!
//! A value that can be keyed goes back to what was written, and follows the signal as it plays.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::reader::Reader;
use crate::files::hash;
use crate::files::toml_tree::{Content, Member, Node, Step};
use crate::limits;
use crate::show::setting::{Setter, Setting};
use crate::show::signal::is_a_name;
use crate::show::tempo::Tempo;
use crate::show::vocabulary::TEMPO;

/// What makes a signal move by itself.
pub const MOVERS: [&str; 3] = ["keys", "band", "hover"];

/// What stands under these keys is never a time.
const NAMES: [&str; 11] = [
    "clip", "node", "variant", "name", "next", "to", "camera", "object", "parent", "signal",
    "sound",
];

/// Whether it stands where words to be shown do.
fn is_among_words(node: &Node) -> bool {
    node.nearest_key()
        .is_some_and(|key| matches!(key, "text" | "title"))
}

/// A signal's `min` and `max`.
#[derive(Clone, Copy, Default)]
struct Bounds {
    min: Option<f64>,
    max: Option<f64>,
}

impl Bounds {
    fn of(declaration: &Node) -> Self {
        let number = |key: &str| declaration.get(key)?.number().ok();
        Self {
            min: number("min"),
            max: number("max"),
        }
    }

    fn hold(self, value: &mut Node) {
        match &mut value.content {
            Content::Number(number) if number.is_finite() => {
                *number = number.max(self.min.unwrap_or(*number));
                *number = number.min(self.max.unwrap_or(*number));
            }
            Content::List(items) => items.iter_mut().for_each(|item| self.hold(item)),
            _ => {}
        }
    }
}

/// One signal's plain value, from each of those who can give it one.
#[derive(Clone, Default)]
pub struct Plain {
    pub written: Option<Node>,
    pub given: Option<Node>,
    of_controller: Option<Node>,
    bounds: Bounds,
}

impl Plain {
    /// For the place of `wanted`.
    fn value(&self, wanted: &Node) -> Option<&Node> {
        let own = self.given.as_ref().or(self.written.as_ref())?;
        let may_replace =
            |node: &&Node| is_among_words(wanted) || !(is_a_name(own) || is_a_name(node));
        let of_controller = self.of_controller.as_ref().filter(may_replace);
        Some(of_controller.unwrap_or(own))
    }

    fn digest(&self) -> u64 {
        let nodes = [&self.written, &self.given, &self.of_controller];
        let bounds = [self.bounds.min, self.bounds.max];
        hash(&(
            nodes.map(|node| node.as_ref().map(Node::digest)),
            bounds.map(|bound| bound.map(f64::to_bits)),
        ))
    }
}

/// The names after every `signal =` in a tree.
pub fn mentioned(root: &Node) -> BTreeSet<String> {
    let written = root.descendants().map(Node::as_written);
    let names = written.filter_map(|node| node.get("signal")?.as_text());
    names.map(str::to_owned).collect()
}

/// The members of a table under a key; none if it is absent or no table.
pub fn members_of<'a>(holder: &'a Node, key: &str) -> &'a [Member] {
    let members = holder.get(key).map_or(&[][..], Node::members);
    &members[..members.len().min(limits::SIGNALS)]
}

type Layer = BTreeMap<String, Plain>;

/// Of the `[signals]` of a show or a scene.
fn declared(root: &Node, settings: &[Setting]) -> Layer {
    let mut layer = Layer::new();
    for member in members_of(root, "signals") {
        let plain = Plain {
            written: written_value(&member.node),
            bounds: Bounds::of(&member.node),
            ..Plain::default()
        };
        layer.insert(member.key.clone(), plain);
    }
    let is_a_text = |node: &Node| {
        let names_a_color =
            |text: &str| root.get("colors").is_some_and(|it| it.get(text).is_some());
        is_a_name(node) && node.as_text().is_some_and(|text| !names_a_color(text))
    };
    for setting in settings {
        if let Some(plain) = layer.get_mut(&setting.name) {
            let node = setting.node(plain.written.as_ref().is_some_and(is_a_text));
            match setting.by {
                Setter::Controller => plain.of_controller = Some(node),
                Setter::CommandLine | Setter::Program => plain.given = Some(node),
            }
        }
    }
    layer
}

/// `None` for a signal that moves by itself.
fn written_value(declaration: &Node) -> Option<Node> {
    if declaration.table().is_err() {
        return Some(declaration.clone());
    }
    if MOVERS.iter().any(|key| declaration.get(key).is_some()) {
        return None;
    }
    let written = declaration.get("value").or(declaration.get("min"));
    let zero = || Node::new(Content::Number(0.0), declaration.span.clone(), Vec::new());
    Some(written.cloned().unwrap_or_else(zero))
}

/// The plain signals that a file sees, and its tempo. The first layer that has a name counts.
#[derive(Clone, Default)]
pub struct Plains {
    layers: Vec<Arc<Layer>>,
    pub tempo: Option<Tempo>,
}

impl Plains {
    /// Those of one show or scene, with no tempo yet.
    pub fn of(root: &Node, settings: &[Setting]) -> Self {
        Self {
            layers: vec![Arc::new(declared(root, settings))],
            tempo: None,
        }
    }

    /// With a scene's under them.
    pub fn over(&self, scene: &Self) -> Self {
        Self {
            layers: [self.layers.as_slice(), &scene.layers].concat(),
            tempo: self.tempo.or(scene.tempo),
        }
    }

    /// With a cue's values over them.
    pub fn with_set<'a>(&self, set: impl IntoIterator<Item = &'a Member>) -> Self {
        let plain = |member: &Member| Plain {
            given: Some(member.node.clone()),
            bounds: (self.get(&member.key).map(|plain| plain.bounds)).unwrap_or_default(),
            ..Plain::default()
        };
        let layer = set.into_iter().map(|it| (it.key.clone(), plain(it)));
        let mut plains = self.clone();
        plains.layers.insert(0, Arc::new(layer.collect()));
        plains
    }

    pub fn get(&self, name: &str) -> Option<&Plain> {
        self.layers.iter().find_map(|layer| layer.get(name))
    }

    pub fn has_value(&self, name: &str) -> bool {
        self.get(name)
            .is_some_and(|plain| plain.written.is_some() || plain.given.is_some())
    }

    /// Differs if a signal's value does.
    pub fn digest(&self, name: &str) -> Option<u64> {
        self.get(name).map(Plain::digest)
    }

    /// Takes the tempo of a show or a scene unless it has one, and resolves that file's tree.
    pub fn prepare(&mut self, reader: &mut Reader<'_>, root: &mut Node) {
        if let Some(written) = root.get("tempo") {
            let written = self.timeless().resolved(reader, written);
            let own = tempo(reader, &written);
            self.tempo = self.tempo.or(own);
        }
        self.resolve(reader, root);
    }

    pub fn resolved(&self, reader: &mut Reader<'_>, node: &Node) -> Node {
        let mut node = node.clone();
        self.resolve(reader, &mut node);
        node
    }

    fn resolve(&self, reader: &mut Reader<'_>, node: &mut Node) {
        if let Some(written) = node.stands_for.take() {
            *node = *written;
        }
        if let [
            Member {
                key, node: name, ..
            },
        ] = node.members()
            && key == "signal"
            && let Some(plain) = name.as_text().and_then(|name| self.get(name))
            && let Some(value) = plain.value(node)
        {
            return self.put_in_place(reader, value, plain.bounds, node);
        }
        self.count_beats(node);
        let reads_keys_at_a_signal = node.get("signal").is_some();
        let address = node.address.clone();
        let in_cue = match (address.as_slice(), members_of(node, "set")) {
            ([Step::Key(key), Step::Index(_)], set @ [_, ..]) if **key == *"cue" => {
                Some(self.with_set(set))
            }
            _ => None,
        };
        let plains = in_cue.as_ref().unwrap_or(self);
        match &mut node.content {
            Content::List(items) => {
                for item in items {
                    plains.resolve(reader, item);
                }
            }
            Content::Table(members) => {
                for Member { key, node, .. } in members {
                    match key.as_str() {
                        "set" if in_cue.is_some() => {}
                        "signals" if address.is_empty() => plains.resolve_signals(reader, node),
                        "keys" if reads_keys_at_a_signal => plains.timeless().resolve(reader, node),
                        _ => plains.resolve(reader, node),
                    }
                }
            }
            _ => {}
        }
    }

    /// A plain value stays as it is written, until it is put somewhere.
    fn resolve_signals(&self, reader: &mut Reader<'_>, signals: &mut Node) {
        for declaration in signals.members_mut() {
            let members = declaration.node.members_mut().iter_mut();
            for member in members.filter(|member| member.key != "value") {
                self.resolve(reader, &mut member.node);
            }
        }
    }

    fn timeless(&self) -> Self {
        Self {
            tempo: None,
            ..self.clone()
        }
    }

    /// The value keeps its own file, which is where a path in it starts from.
    fn put_in_place(
        &self,
        reader: &mut Reader<'_>,
        value: &Node,
        bounds: Bounds,
        place: &mut Node,
    ) {
        let bytes = value.span.range.len() as u64;
        if reader
            .attempt(|it| it.copied_bytes.add(bytes, &place.span))
            .is_none()
        {
            return;
        }
        *place = Node {
            address: place.address.clone(),
            stands_for: Some(Box::new(place.clone())),
            ..value.clone()
        };
        bounds.hold(place);
        self.count_beats(place);
    }

    fn count_beats(&self, node: &mut Node) {
        let is_a_name = node.nearest_key().is_some_and(|key| NAMES.contains(&key));
        if let (Some(tempo), Some(text)) = (self.tempo, node.as_text())
            && let Some(seconds) = tempo.seconds(text)
            && !is_a_name
            && !is_among_words(node)
        {
            node.content = Content::Number(seconds);
        }
    }
}

/// A number, or a table with `bpm`.
fn tempo(reader: &mut Reader<'_>, node: &Node) -> Option<Tempo> {
    let holder = match node.table() {
        Ok(_) => node.clone(),
        Err(_) => Node::holding("bpm", node),
    };
    let table = reader.table(&holder, &TEMPO);
    reader.note(table.require("bpm"))?;
    Some(Tempo {
        bpm: reader.fixed(table, "bpm").x,
        beats: reader.fixed(table, "beats").x,
        start: reader.fixed(table, "start").x,
    })
}
