//! Reads what an object asks of its model: `animation`, `nodes` and `variant`.

use std::collections::BTreeSet;

use glam::DVec4;

use super::reader::{Reader, no_such_node};
use super::table::{Heading, Table};
use super::values;
use crate::anim::Value;
use crate::asset::Model;
use crate::diagnostic::Result;
use crate::files::toml_tree::{Member, Node};
use crate::limits;
use crate::show::motion::{ClipScript, Motion, NodeScript};
use crate::show::vocabulary::{CLIP, NODE};

const EVERY_CLIP: &str = "*";

pub fn read(reader: &mut Reader<'_>, object: Table<'_>, model: &Model) -> Motion {
    let mut motion = Motion::default();
    for entry in object.get("animation").map_or(&[][..], Node::items) {
        let read = reader.attempt(|reader| clips(reader, entry, object.heading, model));
        motion.clips.extend(read.into_iter().flatten());
        if motion.clips.len() > limits::CLIPS {
            let message = format!("this is past the limit of {} clips at once", limits::CLIPS);
            reader.errors.push(entry.error(message));
            return Motion::default();
        }
    }
    let members = object.get("nodes").and_then(|it| reader.note(it.table()));
    for member in members.unwrap_or_default() {
        let read = reader.attempt(|reader| node(reader, member, object.heading, model));
        motion.nodes.extend(read);
    }
    motion
}

/// One entry of `animation`: a name, or a table.
fn clips(
    reader: &mut Reader<'_>,
    entry: &Node,
    heading: Heading<'_>,
    model: &Model,
) -> Result<Vec<ClipScript>> {
    let is_a_name = entry.as_text().is_some();
    let (table, named) = if is_a_name {
        (Table::unchecked(entry, &CLIP), entry)
    } else {
        let table = reader.table(entry, &CLIP);
        (table, table.require("clip")?)
    };
    let label = format!("clip {}", named.text()?);
    let table = table.under(Heading {
        entry: &label,
        ..heading
    });
    let weight = if is_a_name {
        Value::constant(DVec4::ONE)
    } else {
        values::keyed(reader, table, "weight")
    };
    let start = table.has("start").then(|| reader.fixed(table, "start").x);
    let speed = reader.fixed(table, "speed").x;
    let loops = reader.flag(table, "loop");
    let script = |clip: usize| ClipScript {
        clip,
        start,
        speed,
        loops,
        weight: weight.clone(),
    };
    let names: Vec<&String> = model.clips.iter().map(|clip| &clip.name).collect();
    match find(named, "animation", &names) {
        Ok(clip) => Ok(vec![script(clip)]),
        Err(_) if named.text()? == EVERY_CLIP => Ok((0..names.len()).map(script).collect()),
        Err(error) => Err(error),
    }
}

fn node(
    reader: &mut Reader<'_>,
    member: &Member,
    heading: Heading<'_>,
    model: &Model,
) -> Result<NodeScript> {
    let found = model.node_named(&member.key);
    let node = found.ok_or_else(|| no_such_node(model, &member.key, &member.key_span))?;
    let label = format!("node {}", member.key);
    let table = reader.table(&member.node, &NODE).under(Heading {
        entry: &label,
        ..heading
    });
    let transform = values::transform(reader, table);
    if transform.position.anchor.is_some() {
        return Err(table.error("position", "a node cannot follow an object"));
    }
    let visible = values::keyed_if_given(reader, table, "visible");
    Ok(NodeScript {
        node,
        transform,
        visible: table.has("visible").then_some(visible),
    })
}

pub fn variant(named: &Node, model: &Model) -> Result<usize> {
    find(named, "variant", &Vec::from_iter(&model.variants))
}

/// A text that is none of the names may be an index.
fn find(named: &Node, what: &str, names: &[&String]) -> Result<usize> {
    let name = named.text()?;
    let numbered = || name.parse().ok().filter(|index| *index < names.len());
    let found = names.iter().position(|known| *known == name);
    found.or_else(numbered).ok_or_else(|| {
        let known: BTreeSet<&&String> = names.iter().filter(|it| !it.is_empty()).collect();
        let error = named.error(format!("the model has no {what} `{name}`"));
        error.suggest(name, known)
    })
}
