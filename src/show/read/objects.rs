//! Reads a scene's objects and particle systems, and puts them in an order in which they can be
//! placed.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::entry::{self, Slot};
use super::reader::Reader;
use super::survey::Contents;
use super::table::{Heading, Table};
use super::{instances, mesh, motion, particles, values};
use crate::anim::Sources;
use crate::asset::model::AlphaMode;
use crate::diagnostic::Result;
use crate::files::toml_tree::Node;
use crate::module::Kind;
use crate::show::entry::Entry;
use crate::show::geometry::Geometry;
use crate::show::motion::Motion;
use crate::show::object::Object;
use crate::show::vocabulary::{INSTANCES, OBJECT, PARTICLES};
use crate::show::world::World;

pub struct Objects {
    /// Objects, then particle systems.
    pub list: Vec<Object>,
    /// The objects' indices, each after those that it follows.
    pub order: Vec<usize>,
}

/// `stacks` is the scene's `[stacks]`.
pub fn read(reader: &mut Reader<'_>, contents: Contents<'_>, stacks: Option<&Node>) -> Objects {
    let mut tables = Vec::new();
    let mut list = Vec::new();
    for (word, nodes, section) in [
        ("object", contents.objects, &OBJECT),
        ("particles", contents.systems, &PARTICLES),
    ] {
        for (index, node) in nodes.iter().enumerate() {
            let table = reader.table(node, section);
            let label = label(table, &format!("{word} {}", index + 1));
            list.push(object(reader, table.under(Heading::of(&label)), stacks));
            tables.push(table);
        }
    }
    let order = leaders_first(reader, &tables, &list);

    let first_system = contents.objects.len();
    let mut world = World::new(list.len());
    for &index in &order {
        if index < first_system
            && let Some(node) = tables[index].get("instances")
        {
            let table = reader.table(node, &INSTANCES);
            list[index].instances =
                reader.attempt(|reader| instances::read(reader, table, &list, &world));
        }
        world.place(&list, index, Sources::none().at(0.0));
    }
    for index in first_system..list.len() {
        let table = tables[index].under(Heading::of(&list[index].label));
        list[index].system = Some(particles::read(reader, table, &list[..first_system]));
    }
    Objects { list, order }
}

/// An object's name, or else its place in the file and its mesh.
fn label(table: Table<'_>, place: &str) -> String {
    if let Some(name) = table.get("name").and_then(Node::as_text) {
        return name.to_owned();
    }
    let Some(mesh) = table.get("mesh") else {
        return place.to_owned();
    };
    let named = ["node", "shape", "file"]
        .iter()
        .find_map(|key| mesh.get(key));
    let path = named.unwrap_or(mesh).as_text();
    match path.and_then(|path| path.rsplit(['/', '\\']).next()) {
        Some(name) => format!("{place} ({name})"),
        None => place.to_owned(),
    }
}

/// All that objects and particle systems have in common.
fn object(reader: &mut Reader<'_>, table: Table<'_>, stacks: Option<&Node>) -> Object {
    let written = table.get("mesh");
    let read = written.and_then(|mesh| reader.attempt(|reader| moving_mesh(reader, table, mesh)));
    let (geometry, motion) = read.unzip();
    let slot = Slot {
        stacks,
        ..Slot::new(Kind::Material, table.heading.group)
    };
    Object {
        label: table.heading.group.to_owned(),
        span: table.node.span.clone(),
        transform: values::transform(reader, table),
        visible: values::keyed(reader, table, "visible"),
        alpha_cutoff: table
            .get("alpha_cutoff")
            .map(|_| values::keyed(reader, table, "alpha_cutoff")),
        material: entry::stack_of(reader, table, "material", slot),
        materials: materials(reader, table, geometry.as_deref(), slot),
        parent: table
            .get("parent")
            .and_then(|named| reader.attempt(|reader| reader.object(named))),
        alpha_mode: table
            .get("alpha_mode")
            .map(|_| AlphaMode::ALL[reader.integer(table, "alpha_mode")]),
        two_sided: table
            .get("two_sided")
            .map(|_| reader.flag(table, "two_sided")),
        cast_shadows: reader.flag(table, "cast_shadows"),
        thin: reader.flag(table, "thin"),
        geometry,
        words: written.and_then(|mesh| mesh.get("text")?.as_text().map(str::to_owned)),
        motion: motion.unwrap_or_default(),
        instances: None,
        system: None,
    }
}

fn moving_mesh(
    reader: &mut Reader<'_>,
    object: Table<'_>,
    mesh: &Node,
) -> Result<(Arc<Geometry>, Motion)> {
    let mesh = mesh::table(reader, mesh);
    let model = mesh::model(reader, mesh)?;
    let motion = motion::read(reader, object, &model);
    let variant = object.get("variant").map(|it| motion::variant(it, &model));
    let geometry = mesh::posed_geometry(reader, mesh, &model, &motion, variant.transpose()?)?;
    Ok((geometry, motion))
}

fn materials(
    reader: &mut Reader<'_>,
    table: Table<'_>,
    geometry: Option<&Geometry>,
    slot: Slot<'_>,
) -> BTreeMap<String, Vec<Arc<Entry>>> {
    let mut stacks = BTreeMap::new();
    let Some(members) = table
        .get("materials")
        .and_then(|node| reader.note(node.table()))
    else {
        return stacks;
    };
    let parts = geometry.iter().flat_map(|geometry| &geometry.parts);
    let known: BTreeSet<&String> = parts
        .flat_map(|part| part.material.iter().chain(part.variants.values()))
        .map(|material| &material.name)
        .collect();
    let mesh_has_failed = table.has("mesh") && geometry.is_none();
    for member in members {
        let name = &member.key;
        if !known.contains(name) && !mesh_has_failed && !reader.errors.is_full() {
            let error = member
                .key_span
                .error(format!("the mesh has no material `{name}`"));
            reader.errors.push(error.suggest(name, &known));
        }
        stacks.insert(name.clone(), entry::stack(reader, Some(&member.node), slot));
    }
    stacks
}

/// Kahn's topological order. Whatever is in a cycle, or follows one, is left out with an error.
fn leaders_first(reader: &mut Reader<'_>, tables: &[Table<'_>], objects: &[Object]) -> Vec<usize> {
    let mut followers = vec![Vec::new(); objects.len()];
    let mut waiting_for = vec![0; objects.len()];
    for (index, object) in objects.iter().enumerate() {
        let scatter = tables[index]
            .get("instances")
            .and_then(|instances| instances.get("scatter"));
        let ground = scatter.and_then(|named| Some(reader.names.anchor(named.as_text()?)?.object));
        for leader in object.leaders().chain(ground) {
            followers[leader].push(index);
            waiting_for[index] += 1;
        }
    }
    let mut order: Vec<usize> = (0..objects.len())
        .filter(|index| waiting_for[*index] == 0)
        .collect();
    let mut next = 0;
    while let Some(&leader) = order.get(next) {
        for &follower in &followers[leader] {
            waiting_for[follower] -= 1;
            if waiting_for[follower] == 0 {
                order.push(follower);
            }
        }
        next += 1;
    }
    if let Some(stuck) = waiting_for.iter().position(|count| *count > 0) {
        let error = objects[stuck]
            .span
            .error("this follows a cycle of objects that follow one another");
        reader
            .errors
            .push(error.hint("look at `parent`, `scatter` and `{ object = … }`"));
    }
    order
}
