//! Adds up what a scene asks for before any of it is built, so that too much is refused at once.

use std::collections::HashSet;

use super::reader::Reader;
use super::table::Table;
use super::tally::Tally;
use super::{instances, mesh};
use crate::diagnostic::Result;
use crate::files::toml_tree::Node;
use crate::limits;
use crate::show::vocabulary::{FIELD, INSTANCES, MESH, PARTICLES};

/// The tables of a scene's `[[object]]`, `[[particles]]` and `[[field]]`.
#[derive(Clone, Copy, Default)]
pub struct Contents<'a> {
    pub objects: &'a [Node],
    pub systems: &'a [Node],
    pub fields: &'a [Node],
}

pub fn check(reader: &mut Reader<'_>, contents: Contents<'_>) -> Result<()> {
    // Any other mistake is left for the real reading to find.
    let scratch = &mut Reader::new(reader.files, &reader.home, reader.rows);
    check_shapes(scratch, contents)?;

    let mut tally = Tally::new("instances", limits::SCENE_INSTANCES);
    for node in contents
        .objects
        .iter()
        .filter_map(|object| object.get("instances"))
    {
        let count = instances::count(scratch, Table::unchecked(node, &INSTANCES));
        tally.add(count.unwrap_or(0) as u64, &node.span)?;
    }
    let mut tally = Tally::new("particles", limits::SCENE_PARTICLES);
    for node in contents.systems {
        let table = Table::unchecked(node, &PARTICLES);
        tally.add(
            scratch.integer(table, "count") as u64,
            &table.place("count").span,
        )?;
    }
    let mut tally = Tally::new("cells of fields", limits::SCENE_CELLS);
    for node in contents.fields {
        let table = Table::unchecked(node, &FIELD);
        let side = scratch.integer(table, "resolution") as u64;
        tally.add(side * side, &table.place("resolution").span)?;
    }
    Ok(())
}

fn check_shapes(reader: &mut Reader<'_>, contents: Contents<'_>) -> Result<()> {
    let mut tally = Tally::new("vertices of shapes", limits::SCENE_VERTICES);
    let mut distinct = HashSet::new();
    for object in contents.objects.iter().chain(contents.systems) {
        if let Some(node) = object.get("mesh")
            && node.get("shape").is_some()
            && let Ok(shape) = mesh::built_in_shape(reader, Table::unchecked(node, &MESH))
            && distinct.insert(format!("{shape:?}"))
        {
            tally.add(shape.vertex_count(), &node.span)?;
        }
    }
    Ok(())
}
