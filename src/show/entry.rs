//! One entry of a stack: a module and the values that a scene gives its parameters.

use std::sync::Arc;

use glam::DVec4;

use super::Object;
use super::geometry::{Cloud, ShapePlace};
use super::reader::{Fields, Knob, Reader};
use super::vocabulary::{BLENDED_ENTRY, ENTRY, Section, TRANSITION_ENTRY};
use crate::anim::Track;
use crate::asset::Picture;
use crate::diagnostic::Result;
use crate::files::toml_tree::{Node, Value};
use crate::limits;
use crate::module::{Blend, Kind, Library, Module, Param, ParamType, Part, Role};

#[derive(Clone, Debug)]
pub enum Texture {
    Picture(Arc<Picture>),
    /// An index into the scene's fields.
    Field(usize),
}

#[derive(Clone, Debug)]
pub enum Argument {
    Track(Track),
    List(Vec<Track>),
    Texture(Texture),
    Shape(Arc<Cloud>, ShapePlace),
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub part: Part,
    pub opacity: Track,
    /// One for each of the module's parameters.
    pub arguments: Vec<Argument>,
}

impl Entry {
    pub fn given(&self) -> impl Iterator<Item = (&Param, &Argument)> {
        self.part.module.params.iter().zip(&self.arguments)
    }

    pub fn reads_a_field(&self) -> bool {
        self.arguments
            .iter()
            .any(|argument| matches!(argument, Argument::Texture(Texture::Field(_))))
    }
}

pub fn section_of(module: &Module) -> &'static Section {
    match module.kind {
        Kind::Transition => &TRANSITION_ENTRY,
        _ if module.blends() => &BLENDED_ENTRY,
        _ => &ENTRY,
    }
}

/// What an entry is read for.
#[derive(Clone, Copy)]
pub struct Purpose<'a> {
    pub kind: Kind,
    pub role: Role,
    /// The module to use if the entry names none.
    pub fallback: Option<&'a Node>,
    /// The scene's `[stacks]`.
    pub stacks: Option<&'a Node>,
    /// The objects that a shape may name, and how many particles will sample it.
    pub objects: &'a [Object],
    pub samples: usize,
}

impl From<Kind> for Purpose<'_> {
    fn from(kind: Kind) -> Self {
        Self {
            kind,
            role: Role::Hooks,
            fallback: None,
            stacks: None,
            objects: &[],
            samples: 0,
        }
    }
}

impl Reader<'_> {
    /// The enabled entries of a stack, which may be absent or written as one entry.
    pub fn stack(&mut self, node: Option<&Node>, purpose: Purpose<'_>) -> Vec<Arc<Entry>> {
        let mut nodes = Vec::new();
        let expanded = node.map_or(Ok(()), |node| {
            expand(node, purpose.stacks, &mut Vec::new(), &mut nodes, &mut 0)
        });
        self.note(expanded);
        nodes
            .into_iter()
            .filter_map(|node| self.entry(node, purpose))
            .collect()
    }

    /// `None` if it is disabled, or has a mistake that has been noted.
    pub fn entry(&mut self, node: &Node, purpose: Purpose<'_>) -> Option<Arc<Entry>> {
        let module = self.module(node, purpose);
        let module = self.note(module)?;
        let fields = Fields {
            node,
            section: section_of(&module),
        };
        let params = module
            .params
            .iter()
            .filter(|param| param.is_settable())
            .map(|param| param.name.as_str());
        let known: Vec<&str> = params
            .chain(fields.section.keys().map(|key| key.name))
            .collect();
        node.unknown_keys(&known, &format!("`{}`", module.name))
            .for_each(|error| self.errors.push(error));
        self.group.1 = self.text(fields, "name").unwrap_or(&module.name).to_owned();
        let enabled = self.choice(fields, "enabled") != 0;
        let arguments: Vec<Option<Argument>> = module
            .params
            .iter()
            .map(|param| self.argument(fields, param, &module, purpose))
            .collect();
        let (blend, opacity) = if module.blends() {
            (
                Blend::ALL[self.choice(fields, "blend")],
                self.track(fields, "opacity"),
            )
        } else {
            (Blend::Replace, Track::constant(DVec4::ONE))
        };
        self.group.1.clear();
        let given = module
            .params
            .iter()
            .map(|param| node.get(&param.name).is_some())
            .collect();
        let arguments: Vec<Argument> = arguments.into_iter().collect::<Option<_>>()?;
        let count = |(param, argument): (&Param, &Argument)| match (&param.ty, argument) {
            (ParamType::Count(_), Argument::Track(track)) => Some(track.at(0.0).x as usize),
            _ => None,
        };
        let (counts, fades) = (
            module.params.iter().zip(&arguments).map(count).collect(),
            node.get("opacity").is_some(),
        );
        let entry = Entry {
            arguments,
            opacity,
            part: Part {
                module,
                role: purpose.role,
                blend,
                given,
                fades,
                counts,
            },
        };
        enabled.then(|| Arc::new(entry))
    }

    fn module(&mut self, node: &Node, purpose: Purpose<'_>) -> Result<Arc<Module>> {
        let (named, library) = match (&node.value, node.get("use"), purpose.fallback) {
            (Value::Text(_), ..) => (node, Library::of(&node.span.source.path)),
            (_, Some(named), _) => (named, Library::of(&node.span.source.path)),
            (Value::Table(_), None, Some(fallback)) => (fallback, Library::of(&self.home)),
            (Value::Table(_), ..) => {
                return Err(node
                    .error("the entry names no module")
                    .hint("add `use = \"name\"`"));
            }
            _ => return Err(node.expected("a module's name or { use = \"name\", … }")),
        };
        library
            .module(self.files, purpose.kind, named.text()?)
            .map_err(|error| error.at(&named.span))
    }

    fn argument(
        &mut self,
        fields: Fields<'_>,
        param: &Param,
        module: &Module,
        purpose: Purpose<'_>,
    ) -> Option<Argument> {
        let written = |param: &Param| fields.get(&param.name).or(param.default.as_ref()).cloned();
        let read = match (&param.ty, written(param)) {
            (ParamType::Shape, node) => self
                .shape(node.as_ref(), purpose)
                .map(|(cloud, place)| Argument::Shape(cloud, place)),
            (ParamType::Count(list), _) => {
                let length = module
                    .params
                    .iter()
                    .find(|other| other.name == *list)
                    .and_then(written)
                    .map_or(0, |node| node.items().len());
                Ok(Argument::Track(Track::constant(DVec4::splat(
                    length as f64,
                ))))
            }
            (_, None) => return None,
            (ParamType::Texture { srgb }, Some(node)) => {
                self.texture(&node, *srgb).map(Argument::Texture)
            }
            (ParamType::List(_), Some(node)) => param
                .ty
                .items(&node)
                .and_then(|items| {
                    items
                        .iter()
                        .map(|item| self.read_track(item, &param.ty))
                        .collect()
                })
                .map(Argument::List),
            (ty, Some(node)) => self.read_track(&node, ty).map(|track| {
                self.knob(
                    fields,
                    Knob {
                        range: param.range,
                        ..Knob::new(&param.name, &param.doc, ty.clone(), track.clone())
                    },
                );
                Argument::Track(track)
            }),
        };
        self.note(read)
    }
}

/// Lists a stack's entries, with those of each `{ stack = "name" }` in its place.
fn expand<'a>(
    stack: &'a Node,
    stacks: Option<&'a Node>,
    open: &mut Vec<&'a str>,
    entries: &mut Vec<&'a Node>,
    expansions: &mut usize,
) -> Result<()> {
    for node in stack.items() {
        if entries.len().max(*expansions) >= limits::STACK {
            return Err(node.error(format!(
                "the stack is past the limit of {} modules",
                limits::STACK
            )));
        }
        let Some(named) = node.get("stack").filter(|_| node.get("use").is_none()) else {
            entries.push(node);
            continue;
        };
        node.only_keys(&["stack"], "a named stack")?;
        let name = named.text()?;
        if open.contains(&name) {
            return Err(named.error(format!("the stack `{name}` holds itself")));
        }
        let known = stacks
            .iter()
            .flat_map(|stacks| stacks.members())
            .map(|member| &member.key);
        let found = stacks.and_then(|stacks| stacks.get(name)).ok_or_else(|| {
            named
                .error(format!("there is no stack named `{name}`"))
                .suggest(name, known)
        })?;
        open.push(name);
        *expansions += 1;
        expand(found, stacks, open, entries, expansions)?;
        open.pop();
    }
    Ok(())
}
