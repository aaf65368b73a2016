//! Reads a table by its `Section`. A mistake is noted and its default is used, so that one load finds them all.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use glam::DVec4;

use super::vocabulary::{Form, Key, Section};
use crate::anim::Track;
use crate::diagnostic::{Errors, Result, Source};
use crate::files::Files;
use crate::files::toml_tree::{Address, Node, Step, Value};
use crate::module::{ParamType, Scalar};

/// One value that the inspector can edit, and where it is or would be written.
#[derive(Clone, Debug)]
pub struct Knob {
    /// What it belongs to: a part of the scene, and within that an entry of a stack.
    pub group: String,
    pub entry: String,
    pub name: String,
    pub doc: String,
    pub ty: ParamType,
    pub range: Option<(f64, f64)>,
    pub track: Track,
    pub keyable: bool,
    pub file: PathBuf,
    pub address: Address,
}

/// What the names in a scene stand for.
#[derive(Clone, Debug, Default)]
pub struct Names {
    pub palette: Vec<(String, DVec4)>,
    pub objects: HashMap<String, usize>,
    pub fields: HashMap<String, usize>,
}

/// A table whose keys have been checked.
#[derive(Clone, Copy)]
pub struct Fields<'a> {
    pub node: &'a Node,
    pub section: &'static Section,
}

impl<'a> Fields<'a> {
    pub fn get(self, key: &str) -> Option<&'a Node> {
        self.node.get(key)
    }

    /// The value of a key or, if it is absent, an empty table in its place.
    pub fn table(self, key: &str) -> Node {
        let absent = || Node {
            value: Value::Table(Vec::new()),
            span: self.node.span.clone(),
            address: [&self.node.address[..], &[Step::Key(key.into())]].concat(),
        };
        self.get(key).cloned().unwrap_or_else(absent)
    }

    /// Where to point when a key's value, or its absence, is at fault.
    pub fn place(self, key: &str) -> &'a Node {
        self.get(key).unwrap_or(self.node)
    }

    pub fn require(self, key: &str) -> Result<&'a Node> {
        self.get(key).ok_or_else(|| {
            self.node
                .error(format!("{} needs `{key}`", self.section.name))
        })
    }
}

impl Key {
    pub fn default_node(&self) -> Option<Node> {
        Node::parse_value(&Source::new("", self.default).span(0..self.default.len())).ok()
    }

    /// Its type, and the least and the most that it may be, if it is a number, vector, colour or word.
    pub fn typed(&self) -> Option<(ParamType, f64, f64)> {
        let free = |ty: ParamType| Some((ty, f64::MIN, f64::MAX));
        match self.form {
            Form::Number(least, most, _) => Some((ParamType::FLOAT, least, most)),
            Form::Fixed(width, least, most) => {
                Some((ParamType::Numbers(Scalar::Float, width), least, most))
            }
            Form::Whole(width, least, most) => Some((
                ParamType::Numbers(Scalar::Float, width),
                least as f64,
                most as f64,
            )),
            Form::Vector(width) => free(ParamType::Numbers(Scalar::Float, width)),
            Form::Color | Form::Background => free(ParamType::Color(3)),
            Form::Switch | Form::Flag => free(ParamType::Numbers(Scalar::Bool, 1)),
            Form::Word(words) => free(ParamType::Choice(
                words.iter().map(|word| (*word).to_owned()).collect(),
            )),
            _ => None,
        }
    }

    /// Checks the first `width` components against the key's limits.
    fn check(&self, node: &Node, value: DVec4, width: usize) -> Result<()> {
        let Some((_, least, most)) = self.typed() else {
            return Ok(());
        };
        let whole = matches!(self.form, Form::Whole(..));
        match value
            .to_array()
            .into_iter()
            .take(width)
            .find(|number| !(least..=most).contains(number) || whole && number.fract() != 0.0)
        {
            None => Ok(()),
            Some(number) if number < least => Err(node.error(format!(
                "`{}` is {number}, but cannot be less than {least}",
                self.name
            ))),
            Some(number) if number > most => Err(node.error(format!(
                "`{}` is {number}, past the limit of {most}",
                self.name
            ))),
            Some(_) => Err(node.expected("a whole number")),
        }
    }
}

pub struct Reader<'a> {
    pub files: &'a mut Files,
    /// The file being loaded, from which default modules are looked up.
    pub home: PathBuf,
    pub rows: u32,
    pub errors: Errors,
    pub names: Names,
    pub knobs: Vec<Knob>,
    /// The group and the entry that new knobs belong to.
    pub group: (String, String),
}

impl<'a> Reader<'a> {
    pub fn new(files: &'a mut Files, home: &Path, rows: u32) -> Self {
        Self {
            files,
            home: home.to_owned(),
            rows,
            errors: Errors::default(),
            names: Names::default(),
            knobs: Vec::new(),
            group: Default::default(),
        }
    }

    /// Notes an error, and goes on without the value.
    pub fn note<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.errors.push(error)).ok()
    }

    pub fn enter(&mut self, group: impl Into<String>) {
        self.group = (group.into(), String::new());
    }

    pub fn fields<'n>(&mut self, node: &'n Node, section: &'static Section) -> Fields<'n> {
        self.note(node.table());
        let known: Vec<&str> = section.keys().map(|key| key.name).collect();
        node.unknown_keys(&known, section.name)
            .for_each(|error| self.errors.push(error));
        Fields { node, section }
    }

    /// The tables of `[[key]]`.
    pub fn tables<'n>(&mut self, fields: Fields<'n>, key: &str, most: usize) -> &'n [Node] {
        let Some(node) = fields.get(key) else {
            return &[];
        };
        let listed = node.list().map_err(|error| {
            error.hint(format!(
                "each one opens with `[[{key}]]`, in double brackets"
            ))
        });
        let within = listed.and_then(|items| {
            items.get(most).map_or(Ok(items), |extra| {
                Err(extra.error(format!("this `{key}` is past the limit of {most}")))
            })
        });
        self.note(within).unwrap_or(&[])
    }

    pub fn text<'n>(&mut self, fields: Fields<'n>, key: &str) -> Option<&'n str> {
        self.note(fields.get(key)?.text())
    }

    /// A value that cannot be keyed, read as a vector of `width` where that is given.
    pub fn fixed_as(&mut self, fields: Fields<'_>, name: &str, width: Option<usize>) -> DVec4 {
        let key = fields.section.key(name);
        let (declared, least, _) = key.typed().expect("the key holds a plain value");
        let ty = width.map_or(declared, |width| ParamType::Numbers(Scalar::Float, width));
        let width = if let ParamType::Numbers(_, width) = ty {
            width
        } else {
            1
        };
        let read = |node: &Node| match node.get("keys") {
            Some(_) => Err(node.error(format!("`{name}` cannot be keyed"))),
            None => ty
                .read(node, &[])
                .and_then(|value| key.check(node, value, width).map(|()| value)),
        };
        let given = fields.get(name).and_then(|node| self.note(read(node)));
        given
            .or_else(|| read(&key.default_node()?).ok())
            .unwrap_or(DVec4::splat(least.max(0.0)))
    }

    pub fn fixed(&mut self, fields: Fields<'_>, name: &str) -> DVec4 {
        self.fixed_as(fields, name, None)
    }

    /// A count, or the index of a word.
    pub fn whole(&mut self, fields: Fields<'_>, name: &str) -> usize {
        self.fixed(fields, name).x as usize
    }

    pub fn flag(&mut self, fields: Fields<'_>, name: &str) -> bool {
        self.fixed(fields, name).x != 0.0
    }

    /// A flag or word that the inspector can also change.
    pub fn choice(&mut self, fields: Fields<'_>, name: &str) -> usize {
        let value = self.fixed(fields, name);
        self.key_knob(fields, name, Track::constant(value), false);
        value.x as usize
    }

    pub fn track(&mut self, fields: Fields<'_>, name: &str) -> Track {
        self.track_or(fields, name, None)
    }

    /// A value that can be keyed. `fallback` takes the place of the declared default.
    pub fn track_or(&mut self, fields: Fields<'_>, name: &str, fallback: Option<Track>) -> Track {
        let key = fields.section.key(name);
        let (ty, ..) = key.typed().expect("the key holds a plain value");
        let given = fields.get(name).and_then(|node| {
            let track = self.read_track(node, &ty).and_then(|track| {
                track
                    .keys()
                    .iter()
                    .try_for_each(|each| key.check(node, each.value, 1))
                    .map(|()| track)
            });
            self.note(track)
        });
        let track = given.or(fallback).unwrap_or_else(|| {
            Track::constant(
                key.default_node()
                    .and_then(|node| ty.read(&node, &[]).ok())
                    .unwrap_or_default(),
            )
        });
        self.key_knob(fields, name, track.clone(), true);
        track
    }

    fn key_knob(&mut self, fields: Fields<'_>, name: &str, track: Track, keyable: bool) {
        let key = fields.section.key(name);
        let range = if let Form::Number(least, _, usual) = key.form {
            Some((least.max(-usual), usual))
        } else {
            None
        };
        let (ty, ..) = key.typed().expect("the key holds a plain value");
        self.knob(
            fields,
            Knob {
                keyable,
                range,
                ..Knob::new(name, key.doc, ty, track)
            },
        );
    }

    /// Records a knob for a key of this table.
    pub fn knob(&mut self, fields: Fields<'_>, knob: Knob) {
        let (Node { span, address, .. }, (group, entry)) =
            (fields.table(&knob.name), self.group.clone());
        self.knobs.push(Knob {
            group,
            entry,
            file: span.source.path.clone(),
            address,
            ..knob
        });
    }
}

impl Knob {
    pub fn new(name: &str, doc: &str, ty: ParamType, track: Track) -> Self {
        let (group, entry, file, address) = Default::default();
        Self {
            group,
            entry,
            name: name.into(),
            doc: doc.into(),
            ty,
            range: None,
            track,
            keyable: true,
            file,
            address,
        }
    }
}
