//! What reading gathers. A mistake is noted and a default is used, so that one load finds them all.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use glam::DVec4;

use super::table::Table;
use super::tally::Tally;
use crate::anim::{Anchor, Value, ValueId};
use crate::asset::Model;
use crate::diagnostic::{Diagnostic, Errors, Result, Span};
use crate::files::Files;
use crate::files::toml_tree::Node;
use crate::limits;
use crate::module::{Palette, ParamType, Scalar};
use crate::show::form::{Form, Key, Section};
use crate::show::knob::{Knob, StackSpot};
use crate::show::scene::Names;
use crate::show::signal::{Fixed, FixedSignals, is_a_name};

/// How tall text textures are drawn.
#[derive(Clone, Copy)]
pub struct TextRows {
    /// The rows of the picture that the show is loaded for.
    pub picture: u32,
    /// How many texts share the pixels that a scene has for them.
    pub texts: usize,
}

pub struct Reader<'a> {
    pub files: &'a mut Files,
    /// The file being loaded, from which default modules are looked up.
    pub home: PathBuf,
    pub rows: TextRows,
    pub names: Names,
    pub errors: Errors,
    pub knobs: Vec<Knob>,
    pub stacks: Vec<StackSpot>,
    /// What has been read, as a named stack's values are read for each object that uses it.
    pub(super) values: HashMap<ValueId, Value>,
    pinned: HashSet<ValueId>,
    /// The values that follow a signal as it plays, and the signals that others have as they load.
    followers: HashSet<ValueId>,
    pub fixed_signals: FixedSignals,
    /// The texts that are only ever shown, and never taken as a path or a name.
    shown: HashSet<ValueId>,
    pub(super) copied_bytes: Tally,
    pub(super) value_count: Tally,
    pub(super) parts: Tally,
    pub(super) sampled_triangles: Tally,
}

impl<'a> Reader<'a> {
    pub fn new(files: &'a mut Files, home: &Path, rows: TextRows) -> Self {
        Self {
            files,
            home: home.to_owned(),
            rows,
            names: Names::default(),
            errors: Errors::default(),
            knobs: Vec::new(),
            stacks: Vec::new(),
            values: HashMap::new(),
            pinned: HashSet::new(),
            followers: HashSet::new(),
            fixed_signals: FixedSignals::new(),
            shown: HashSet::new(),
            copied_bytes: Tally::new("bytes of values that signals give", limits::SIGNAL_BYTES),
            value_count: Tally::new("modules and parameters", limits::SCENE_VALUES),
            parts: Tally::new("parts of meshes", limits::SCENE_PARTS),
            sampled_triangles: Tally::new(
                "triangles under scatterings, particles and obstacles",
                limits::SCENE_SAMPLED_TRIANGLES,
            ),
        }
    }

    /// Notes an error, and goes on without the value.
    pub fn note<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.errors.push(error)).ok()
    }

    /// `note`, for a job that takes time or whose hint does. Once enough has failed, it is not run.
    pub fn attempt<T>(&mut self, job: impl FnOnce(&mut Self) -> Result<T>) -> Option<T> {
        if self.errors.is_full() {
            return None;
        }
        let result = job(self);
        self.note(result)
    }

    /// Says that loading decides something by this value, so that a change to it needs a reload.
    pub fn pin(&mut self, value: &Value) {
        self.pinned.extend(value.id);
    }

    /// The same, for the value that a node holds.
    pub fn pin_written(&mut self, node: Option<&Node>) {
        self.pinned.extend(node.map(id_of));
    }

    /// What is read from now on sees these names.
    pub fn rename(&mut self, names: Names) {
        self.names = names;
        self.values.clear();
    }

    /// Says that a value follows its signal as that plays.
    pub fn follow(&mut self, node: &Node) {
        self.followers.insert(id_of(node));
    }

    /// Takes that back.
    pub fn fix(&mut self, node: &Node) {
        self.followers.remove(&id_of(node));
    }

    /// Notes the signals whose values have been read for good, in a tree that has been read.
    pub fn note_fixed_signals(&mut self, tree: &Node) {
        if self.copied_bytes.is_empty() {
            return;
        }
        for node in tree.descendants() {
            let named = node.stands_for.as_ref().and_then(|it| it.get("signal"));
            if let Some(name) = named.and_then(Node::as_text)
                && !self.followers.contains(&id_of(node))
            {
                let how = if is_a_name(node) && !self.shown.contains(&id_of(node)) {
                    Fixed::AsName
                } else {
                    Fixed::AsValue
                };
                let known = self.fixed_signals.entry(name.to_owned()).or_insert(how);
                *known = how.max(*known);
            }
        }
    }

    /// The knobs so far.
    pub fn take_knobs(&mut self) -> Vec<Knob> {
        let mut knobs = std::mem::take(&mut self.knobs);
        for knob in &mut knobs {
            if knob.value.id.is_some_and(|id| self.pinned.contains(&id)) {
                knob.tunable = None;
            }
        }
        knobs
    }

    /// Checks that a node is a table with only the section's keys.
    pub fn table<'n>(&mut self, node: &'n Node, section: &'static Section) -> Table<'n> {
        self.note(node.table());
        let known: Vec<&str> = section.keys().map(|key| key.name).collect();
        self.check_keys(node, &known, section.name);
        Table::unchecked(node, section)
    }

    pub fn check_keys(&mut self, node: &Node, known: &[&str], holder: &str) {
        let mut errors = node.unknown_keys(known, holder);
        while !self.errors.is_full()
            && let Some(error) = errors.next()
        {
            self.errors.push(error);
        }
    }

    /// The tables of `[[key]]`.
    pub fn list<'n>(&mut self, table: Table<'n>, key: &str, most: usize) -> &'n [Node] {
        let Some(node) = table.get(key) else {
            return &[];
        };
        let error = match node.list() {
            Ok(items) if items.len() <= most => return items,
            Ok(items) => items[most].error(format!("this `{key}` is past the limit of {most}")),
            Err(error) => error.hint(format!(
                "each one opens with `[[{key}]]`, in double brackets"
            )),
        };
        self.errors.push(error);
        &[]
    }

    pub fn text<'n>(&mut self, table: Table<'n>, key: &str) -> Option<&'n str> {
        self.note(table.get(key)?.text())
    }

    /// A text that is only ever shown, so that a controller may change it.
    pub fn words<'n>(&mut self, node: &'n Node) -> Result<&'n str> {
        self.shown.insert(id_of(node));
        node.text()
    }

    /// A value that cannot be keyed.
    pub fn fixed(&mut self, table: Table<'_>, name: &str) -> DVec4 {
        let ty = table.section.key(name).form.ty();
        self.fixed_as(table, name, &ty.expect("the key holds a plain value"))
    }

    /// The same, for a key whose type depends on others.
    pub fn fixed_as(&mut self, table: Table<'_>, name: &str, ty: &ParamType) -> DVec4 {
        let key = table.section.key(name);
        if let Some(node) = table.get(name)
            && let Some(value) = self.note(read_fixed(node, key, ty))
        {
            return value;
        }
        let default = key
            .default_node()
            .and_then(|node| read_fixed(&node, key, ty).ok());
        default.unwrap_or(DVec4::splat(key.form.bounds().start().max(0.0)))
    }

    pub fn number(&mut self, table: Table<'_>, name: &str) -> f32 {
        self.fixed(table, name).x as f32
    }

    /// A count, or the index of a word.
    pub fn integer(&mut self, table: Table<'_>, name: &str) -> usize {
        self.fixed(table, name).x as usize
    }

    pub fn word(&mut self, table: Table<'_>, name: &str) -> &'static str {
        let Form::Word(words) = table.section.key(name).form else {
            unreachable!("the key holds a word");
        };
        words[self.integer(table, name)]
    }

    /// A format that is too new has been refused as the file was opened. This notes any other
    /// mistake in it.
    pub fn check_format(&mut self, table: Table<'_>) {
        self.fixed(table, "format");
    }

    pub fn flag(&mut self, table: Table<'_>, name: &str) -> bool {
        self.fixed(table, name).x != 0.0
    }

    /// The object, or the node of an object's model, that a text names.
    pub fn object(&self, named: &Node) -> Result<Anchor> {
        self.check_has_scene(named, "object")?;
        let name = named.text()?;
        if let Some(anchor) = self.names.anchor(name) {
            return Ok(anchor);
        }
        match self.names.models_in(name).next() {
            Some((_, model, node)) => Err(no_such_node(model, node, &named.span)),
            None => look_up(&self.names.objects, named, "object").map(Anchor::from),
        }
    }

    pub fn field(&self, node: &Node) -> Result<usize> {
        self.check_has_scene(node, "field")?;
        look_up(&self.names.fields, node, "field")
    }

    fn check_has_scene(&self, node: &Node, what: &str) -> Result<()> {
        if !self.names.are_of_show {
            return Ok(());
        }
        let error = node.error(format!(
            "what holds in every cue cannot name a scene's {what}"
        ));
        Err(error.hint("write it in a cue, as `[[cue.link]]` or `[[cue.overlay]]`"))
    }
}

pub fn camera_among(names: &Names, node: &Node) -> Result<usize> {
    let found = look_up(&names.cameras, node, "camera");
    found.map_err(|error| match node.as_text() {
        Some(name) if names.cameras.is_empty() => {
            error.hint(format!("add `[cameras.{name}]` to the scene"))
        }
        _ => error,
    })
}

pub fn id_of(node: &Node) -> ValueId {
    let written = node.as_written();
    ValueId::new(&written.span.source.path, &written.address)
}

fn read_fixed(node: &Node, key: &Key, ty: &ParamType) -> Result<DVec4> {
    if node.get("keys").is_some() && node.get("signal").is_none() {
        return Err(node.error(format!("`{}` cannot be keyed", key.name)));
    }
    let value = ty.read(node, &Palette::new())?;
    if let ParamType::Numbers(Scalar::Float, width) = *ty {
        for number in &value.to_array()[..width] {
            check_bounds(node, key, *number)?;
        }
    }
    Ok(value)
}

pub fn check_bounds(node: &Node, key: &Key, number: f64) -> Result<()> {
    let name = key.name;
    let (least, most) = key.form.bounds().into_inner();
    if number < least {
        return Err(node.error(format!(
            "`{name}` is {number}, but cannot be less than {least}"
        )));
    }
    if number > most {
        return Err(node.error(format!("`{name}` is {number}, past the limit of {most}")));
    }
    if matches!(key.form, Form::Whole(..)) && number.fract() != 0.0 {
        return Err(node.expected("a whole number"));
    }
    Ok(())
}

pub fn no_such_node(model: &Model, name: &str, at: &Span) -> Diagnostic {
    let names = model.node_names.keys();
    let known: BTreeSet<&String> = names.filter(|known| !known.is_empty()).collect();
    let error = at.error(format!("the model has no node `{name}`"));
    error.suggest(name, known)
}

fn look_up(names: &HashMap<String, usize>, node: &Node, what: &str) -> Result<usize> {
    let name = node.text()?;
    names.get(name).copied().ok_or_else(|| {
        let known: BTreeSet<&String> = names.keys().collect();
        node.error(format!("there is no {what} named `{name}`"))
            .suggest(name, known)
    })
}
