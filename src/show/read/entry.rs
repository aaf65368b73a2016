//! Reads stacks, and their entries: a module's name with values for its parameters.

use std::path::Path;
use std::sync::Arc;

use glam::DVec4;

use super::reader::Reader;
use super::shape::{self, ShapeContext};
use super::table::{Heading, Table};
use super::{lettering, texture, values};
use crate::anim::Value;
use crate::asset::Meaning;
use crate::asset::video::Wanted;
use crate::diagnostic::Result;
use crate::files::toml_tree::{Content, Node};
use crate::limits;
use crate::module::{Blend, EntryCode, Kind, Library, Module, Param, ParamType, Role};
use crate::show::entry::{Argument, Entry};
use crate::show::knob::{Knob, Spot, StackSpot};
use crate::show::vocabulary::entry_section;

/// The place in a show that an entry is read for.
#[derive(Clone, Copy)]
pub struct Slot<'a> {
    pub kind: Kind,
    pub role: Role,
    /// The inspector's group for its knobs.
    pub group: &'a str,
    /// The module to use if the entry names none.
    pub fallback: Option<&'a Node>,
    /// The scene's `[stacks]`.
    pub stacks: Option<&'a Node>,
    pub shapes: ShapeContext<'a>,
}

impl<'a> Slot<'a> {
    pub fn new(kind: Kind, group: &'a str) -> Self {
        Self {
            kind,
            role: Role::Main,
            group,
            fallback: None,
            stacks: None,
            shapes: ShapeContext::default(),
        }
    }

    pub fn in_role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// For the inspector to add modules to.
    pub fn as_stack_at(self, spot: Spot) -> StackSpot {
        StackSpot {
            group: self.group.into(),
            kind: self.kind,
            is_single: false,
            spot,
        }
    }

    /// For the inspector to put one module in.
    pub fn as_single_at(self, spot: Spot) -> StackSpot {
        StackSpot {
            is_single: true,
            ..self.as_stack_at(spot)
        }
    }
}

/// An entry, and its `enabled`.
pub struct Switched {
    pub entry: Entry,
    pub is_enabled: bool,
}

impl Switched {
    pub fn if_enabled(self) -> Option<Arc<Entry>> {
        self.is_enabled.then(|| Arc::new(self.entry))
    }
}

/// `stack`, for a key of one of a scene's tables.
pub fn stack_of(
    reader: &mut Reader<'_>,
    table: Table<'_>,
    key: &str,
    slot: Slot<'_>,
) -> Vec<Arc<Entry>> {
    reader.stacks.push(slot.as_stack_at(table.spot(key)));
    stack(reader, table.get(key), slot)
}

/// The enabled entries of a stack, which may be absent or written as one entry.
pub fn stack(reader: &mut Reader<'_>, node: Option<&Node>, slot: Slot<'_>) -> Vec<Arc<Entry>> {
    let entries = whole_stack(reader, node, slot).into_iter();
    entries.filter_map(Switched::if_enabled).collect()
}

/// The same with those that are disabled.
pub fn whole_stack(reader: &mut Reader<'_>, node: Option<&Node>, slot: Slot<'_>) -> Vec<Switched> {
    let mut expansion = Expansion {
        stacks: slot.stacks,
        open: Vec::new(),
        opened: 0,
        entries: Vec::new(),
    };
    if let Some(node) = node {
        reader.attempt(|_| expansion.add(node));
    }
    let nodes = expansion.entries.into_iter();
    nodes
        .filter_map(|node| read_switched(reader, node, slot))
        .collect()
}

/// `None` if it is disabled, or has a mistake that has been noted.
pub fn read(reader: &mut Reader<'_>, node: &Node, slot: Slot<'_>) -> Option<Arc<Entry>> {
    read_switched(reader, node, slot)?.if_enabled()
}

/// A disabled entry is read too, for its knobs and its mistakes.
fn read_switched(reader: &mut Reader<'_>, node: &Node, slot: Slot<'_>) -> Option<Switched> {
    let module = reader.attempt(|reader| find_module(reader, node, slot))?;
    reader.attempt(|reader| {
        reader
            .value_count
            .add(1 + module.params.len() as u64, &node.span)
    })?;
    let table = Table::unchecked(node, entry_section(&module));
    check_keys(reader, table, &module);
    if module.usage.feeds_back() && (slot.role == Role::Background || slot.fallback.is_some()) {
        let message = format!(
            "`{}` reads its previous picture, which it has none of here",
            module.name
        );
        let error = node.error(message);
        reader
            .errors
            .push(error.hint("put it in `[[post]]`, or in an overlay"));
    }

    let label = reader.text(table, "name").unwrap_or(&module.name);
    let table = table.under(Heading {
        group: slot.group,
        entry: label,
    });
    let is_enabled = values::choice(reader, table, "enabled") != 0;
    let mut arguments = Vec::new();
    for param in &module.params {
        arguments.push(reader.attempt(|reader| read_argument(reader, table, &module, param, slot)));
    }
    let mut blend = Blend::Replace;
    let mut opacity = Value::constant(DVec4::ONE);
    if module.blends() {
        blend = Blend::ALL[values::choice(reader, table, "blend")];
        opacity = values::keyed_if_given(reader, table, "opacity");
    }
    reader.note_fixed_signals(node);
    let entry = Entry {
        code: code_of(table, &module, slot.role, blend),
        opacity,
        arguments: arguments.into_iter().collect::<Option<_>>()?,
    };
    Some(Switched { entry, is_enabled })
}

fn check_keys(reader: &mut Reader<'_>, table: Table<'_>, module: &Module) {
    let mut known: Vec<&str> = module.settable().map(|param| param.name.as_str()).collect();
    known.extend(table.section.keys().map(|key| key.name));
    reader.check_keys(table.node, &known, &format!("`{}`", module.name));
}

/// All of an entry that its program depends on.
fn code_of(table: Table<'_>, module: &Arc<Module>, role: Role, blend: Blend) -> EntryCode {
    let params = || module.params.iter();
    EntryCode {
        module: module.clone(),
        role,
        blend,
        given: params().map(|param| table.has(&param.name)).collect(),
        opacity_given: table.has("opacity"),
        counts: params()
            .map(|param| list_length(table, module, param))
            .collect(),
    }
}

fn find_module(reader: &mut Reader<'_>, node: &Node, slot: Slot<'_>) -> Result<Arc<Module>> {
    let (named, holder) = match (&node.content, node.get("use"), slot.fallback) {
        (Content::Text(_), ..) => (node, home_of(node)),
        (_, Some(named), _) => (named, home_of(named)),
        (Content::Table(_), None, Some(fallback)) => (fallback, reader.home.as_path()),
        (Content::Table(_), None, None) => {
            return Err(node
                .error("the entry names no module")
                .hint("add `use = \"name\"`"));
        }
        _ => return Err(node.expected("a module's name or { use = \"name\", … }")),
    };
    let library = Library::of(reader.files, holder);
    let found = library.module(reader.files, slot.kind, named.text()?);
    found.map_err(|error| error.at(&named.span))
}

/// The file from which a module is looked up. A path that a signal gives starts from the signal's.
fn home_of(named: &Node) -> &Path {
    let is_a_path = named.as_text().is_some_and(|text| text.contains('.'));
    let written = if is_a_path { named } else { named.as_written() };
    &written.span.source.path
}

/// What the entry gives a parameter, or else its default.
fn written<'a>(table: Table<'a>, param: &'a Param) -> Option<&'a Node> {
    table.get(&param.name).or(param.default.as_ref())
}

/// If the parameter counts a list, that list's length.
fn list_length(table: Table<'_>, module: &Module, param: &Param) -> Option<usize> {
    let ParamType::Count(list) = &param.ty else {
        return None;
    };
    let list = module.params.iter().find(|other| other.name == *list)?;
    Some(written(table, list)?.items().len())
}

fn read_argument(
    reader: &mut Reader<'_>,
    table: Table<'_>,
    module: &Module,
    param: &Param,
    slot: Slot<'_>,
) -> Result<Argument> {
    if matches!(param.ty, ParamType::Text { .. } | ParamType::Texture { .. }) {
        let knob = knob_without_value(reader, table, param);
        reader.knobs.push(Knob {
            tunable: None,
            digest: table.get(&param.name).map_or(0, Node::digest),
            ..knob
        });
    }
    match (&param.ty, written(table, param)) {
        (ParamType::Shape, Some(node)) => shape::read(reader, node, table.heading, slot.shapes),
        (ParamType::Shape, None) => Ok(shape::origin()),
        (ParamType::Texture { srgb }, Some(node)) => {
            let wanted = match srgb {
                true if slot.role.is_encoded(slot.kind) => Wanted::Encoded,
                true => Wanted::Values(Meaning::Color),
                false => Wanted::Values(Meaning::Data),
            };
            let is_simulated = matches!(slot.kind, Kind::Field | Kind::Particle);
            texture::read(reader, node, wanted, is_simulated).map(Argument::Texture)
        }
        (ParamType::Text { anchor }, Some(node)) => {
            let mut params = module.params.iter();
            let anchor = params.find(|other| Some(&other.name) == anchor.as_ref());
            let chosen = anchor.and_then(|anchor| written(table, anchor));
            reader.pin_written(chosen);
            let has_lines = node.as_text().is_some_and(|words| words.contains('\n'));
            if let Some(moving) = chosen.filter(|it| it.table().is_ok())
                && has_lines
                && !table.has("align")
            {
                let warning = moving.error("this changes, so the lines are centred at any side");
                let hint = "write `align`, to say how they line up";
                reader.errors.push(warning.warning().hint(hint));
            }
            let side = chosen.and_then(Node::as_text).unwrap_or_default();
            let is_a_parameter = module.params.iter().any(|other| other.name == "shrink");
            let shrinks = !is_a_parameter && reader.flag(table, "shrink");
            lettering::paragraph(reader, table, node, side, shrinks).map(Argument::Text)
        }
        (ParamType::List(_), Some(node)) => {
            read_list(reader, table, param, node).map(Argument::List)
        }
        (_, Some(node)) => read_knob(reader, table, param, node).map(Argument::Value),
        // Of the rest, only a count has no default.
        (_, None) => {
            let length = list_length(table, module, param).unwrap_or(0);
            Ok(Argument::Value(Value::constant(DVec4::splat(
                length as f64,
            ))))
        }
    }
}

fn read_list(
    reader: &mut Reader<'_>,
    table: Table<'_>,
    param: &Param,
    node: &Node,
) -> Result<Vec<Value>> {
    let items = param.ty.items(node)?;
    reader
        .value_count
        .add(items.len() as u64, &table.node.span)?;
    let read = items.iter().map(|it| read_track(reader, table, param, it));
    let items = read.collect::<Result<Vec<Value>>>()?;
    let knob = knob_without_value(reader, table, param);
    reader.knobs.push(Knob {
        items: items.clone(),
        ..knob
    });
    Ok(items)
}

fn knob_without_value(reader: &Reader<'_>, table: Table<'_>, param: &Param) -> Knob {
    let nothing = Value::constant(DVec4::ZERO);
    Knob {
        doc: param.doc.clone(),
        keyable: false,
        default: param.default.clone().map(Box::new),
        ..values::knob(reader, table, &param.name, param.ty.clone(), nothing)
    }
}

fn read_track(
    reader: &mut Reader<'_>,
    table: Table<'_>,
    param: &Param,
    node: &Node,
) -> Result<Value> {
    if table.has(&param.name) {
        values::read_shared(reader, node, &param.ty)
    } else {
        values::read(reader, node, &param.ty)
    }
}

fn read_knob(
    reader: &mut Reader<'_>,
    table: Table<'_>,
    param: &Param,
    node: &Node,
) -> Result<Value> {
    let value = read_track(reader, table, param, node)?;
    let knob = values::knob(reader, table, &param.name, param.ty.clone(), value);
    let value = knob.value.clone();
    reader.knobs.push(Knob {
        doc: param.doc.clone(),
        range: param.range,
        ..knob
    });
    // A parameter that is not given is a constant in the code.
    if !table.has(&param.name) {
        reader.pin(&value);
    }
    Ok(value)
}

/// Lists a stack's entries, with those of each `{ stack = "name" }` in its place.
struct Expansion<'a> {
    stacks: Option<&'a Node>,
    /// The named stacks that are being expanded, and how many have been in all.
    open: Vec<&'a str>,
    opened: usize,
    entries: Vec<&'a Node>,
}

impl<'a> Expansion<'a> {
    fn add(&mut self, stack: &'a Node) -> Result<()> {
        for node in stack.items() {
            if self.entries.len().max(self.opened) >= limits::STACK {
                return Err(node.error(format!(
                    "the stack is past the limit of {} modules",
                    limits::STACK
                )));
            }
            match (node.get("stack"), node.get("use")) {
                (Some(named), None) => {
                    node.only_keys(&["stack"], "a named stack")?;
                    self.add_named(named)?;
                }
                _ => self.entries.push(node),
            }
        }
        Ok(())
    }

    fn add_named(&mut self, named: &'a Node) -> Result<()> {
        let name = named.text()?;
        if self.open.contains(&name) {
            return Err(named.error(format!("the stack `{name}` holds itself")));
        }
        let known = self.stacks.map_or(&[][..], Node::members);
        let Some(found) = known.iter().find(|member| member.key == name) else {
            let error = named.error(format!("there is no stack named `{name}`"));
            return Err(error.suggest(name, known.iter().map(|member| &member.key)));
        };
        self.open.push(name);
        self.opened += 1;
        self.add(&found.node)?;
        self.open.pop();
        Ok(())
    }
}
