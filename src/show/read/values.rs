//! Reads the values that have knobs: keyed ones, choices and named colours.

use std::collections::HashMap;
use std::sync::Arc;

use glam::DVec4;

use super::reader::{Reader, check_bounds};
use super::table::{Heading, Table};
use super::track;
use crate::anim::{Track, Value, ValueId};
use crate::diagnostic::Result;
use crate::files::toml_tree::{Content, Node};
use crate::module::{Palette, ParamType};
use crate::show::geometry::Transform;
use crate::show::knob::Knob;

/// A value that can be keyed, or be an offset from an object. It has no id yet.
pub fn read(reader: &Reader<'_>, node: &Node, ty: &ParamType) -> Result<Value> {
    let palette = &reader.names.palette;
    let object = match node.get("object") {
        Some(object) if ty.may_follow_an_object() => object,
        _ => return Ok(track::read(node, ty, palette)?.into()),
    };
    node.only_keys(&["object", "offset"], "a position")?;
    let mut value = match node.get("offset") {
        Some(offset) => read(reader, offset, ty)?,
        None => Value::constant(DVec4::ZERO),
    };
    value.anchor = Some(reader.object(object)?);
    Ok(value)
}

/// The same for a node of a TOML file, whose keys are read once however often it is used.
pub fn read_shared(reader: &mut Reader<'_>, node: &Node, ty: &ParamType) -> Result<Value> {
    let id = ValueId::new(&node.span.source.path, &node.address);
    if let Some(track) = reader.tracks.get(&id) {
        return Ok(Value::new(id, track.clone()));
    }
    let value = read(reader, node, ty)?;
    if value.anchor.is_none() {
        reader.tracks.insert(id, value.written().clone());
    }
    Ok(value)
}

/// A knob for a key of this table. Its value gets the id of the place where it is or would be
/// written.
pub fn knob(
    reader: &Reader<'_>,
    table: Table<'_>,
    name: &str,
    ty: ParamType,
    mut value: Value,
) -> Knob {
    let (file, address) = match table.get(name) {
        Some(node) => (&node.span.source, node.address.clone()),
        None => (&table.node.span.source, table.node.address_of(name)),
    };
    value.id = Some(ValueId::new(&file.path, &address));
    Knob {
        group: table.heading.group.into(),
        entry: table.heading.entry.into(),
        name: name.into(),
        doc: String::new(),
        ty,
        range: None,
        keyable: true,
        tunable: if value.anchor.is_none() {
            Some(f64::MIN..=f64::MAX)
        } else {
            None
        },
        value,
        palette: reader.names.palette.clone(),
        file: file.clone(),
        address,
    }
}

/// A declared key that can be keyed.
pub fn keyed(reader: &mut Reader<'_>, table: Table<'_>, name: &str) -> Value {
    keyed_or(reader, table, name, None)
}

/// `fallback` takes the place of the declared default.
pub fn keyed_or(
    reader: &mut Reader<'_>,
    table: Table<'_>,
    name: &str,
    fallback: Option<Value>,
) -> Value {
    let key = table.section.key(name);
    let ty = key.form.ty().expect("the key holds a plain value");
    let given = table.get(name).and_then(|node| {
        reader.attempt(|reader| {
            let value = read_shared(reader, node, &ty)?;
            for each in value.written().keys() {
                check_bounds(node, key, each.value.x)?;
            }
            Ok(value)
        })
    });
    let value = given.or(fallback).unwrap_or_else(|| {
        let default = key
            .default_node()
            .and_then(|node| ty.read(&node, &Palette::new()).ok());
        Value::constant(default.unwrap_or_default())
    });
    let mut knob = knob(reader, table, name, ty, value);
    knob.doc = key.doc.into();
    knob.range = key.form.slider();
    knob.tunable = knob.tunable.map(|_| key.form.bounds());
    let value = knob.value.clone();
    reader.knobs.push(knob);
    value
}

/// `keyed`, for a key whose being there at all changes the code.
pub fn keyed_if_given(reader: &mut Reader<'_>, table: Table<'_>, name: &str) -> Value {
    let value = keyed(reader, table, name);
    if !table.has(name) {
        reader.pin(&value);
    }
    value
}

/// A flag, or the index of a word, that the inspector can change though it cannot be keyed.
pub fn choice(reader: &mut Reader<'_>, table: Table<'_>, name: &str) -> usize {
    let key = table.section.key(name);
    let ty = key.form.ty().expect("the key holds a plain value");
    let value = reader.fixed(table, name);
    add_fixed_knob(reader, table, name, key.doc, ty, value);
    value.x as usize
}

fn add_fixed_knob(
    reader: &mut Reader<'_>,
    table: Table<'_>,
    name: &str,
    doc: &str,
    ty: ParamType,
    value: DVec4,
) {
    let knob = knob(reader, table, name, ty, Track::constant(value).into());
    reader.knobs.push(Knob {
        doc: doc.into(),
        keyable: false,
        tunable: None,
        ..knob
    });
}

pub fn transform(reader: &mut Reader<'_>, table: Table<'_>) -> Transform {
    let transform = Transform {
        position: keyed(reader, table, "position"),
        rotation: keyed(reader, table, "rotation"),
        scale: keyed(reader, table, "scale"),
    };
    // A negative scale needs other code.
    if let Some(scale) = reader.knobs.last_mut() {
        scale.tunable = scale.tunable.take().map(|_| 0.0..=f64::MAX);
    }
    transform
}

/// Reads the `[colors]` of a show or a scene into the reader's names.
pub fn palette(reader: &mut Reader<'_>, holder: Table<'_>) {
    const MOST_ALIASES: usize = 16;
    let Some(node) = holder.get("colors") else {
        return;
    };
    let Some(members) = reader.note(node.table()) else {
        return;
    };
    let written: HashMap<&str, &Node> = members
        .iter()
        .map(|member| (member.key.as_str(), &member.node))
        .collect();
    let mut palette = Palette::new();
    for member in members {
        // A colour may name another, written before or after it. Names that go round in a circle
        // end as no colour.
        let aliases = std::iter::successors(Some(&member.node), |node| {
            written.get(node.as_text()?).copied()
        });
        let named = aliases.take(MOST_ALIASES).last().unwrap_or(&member.node);
        let color = reader
            .attempt(|_| ParamType::Color(4).read(named, &palette))
            .unwrap_or(DVec4::ONE);
        palette.insert(member.key.clone(), color);
        // A table of this member alone, as looking each up in the whole would take long.
        let alone = Node {
            content: Content::Table(vec![member.clone()]),
            span: node.span.clone(),
            address: Vec::new(),
        };
        let table = Table::unchecked(&alone, holder.section).under(Heading::of("colors"));
        add_fixed_knob(
            reader,
            table,
            &member.key,
            "A named colour.",
            ParamType::Color(3),
            color,
        );
    }
    reader.names.palette = Arc::new(palette);
}
