//! Reads the values that have knobs: keyed ones, choices and named colours.

use std::collections::HashMap;
use std::sync::Arc;

use glam::DVec4;

use super::reader::{Reader, check_bounds, id_of};
use super::table::{Heading, Table};
use super::{formula, plains};
use crate::anim::{Term, Track, Value};
use crate::diagnostic::Result;
use crate::files::toml_tree::{Content, Node};
use crate::module::{Palette, ParamType};
use crate::show::form::{Key, Section};
use crate::show::geometry::Transform;
use crate::show::knob::{ColorSpots, Knob, Spot};

/// A value that can be keyed, follow signals, or be an offset from an object. It has no id yet.
pub fn read(reader: &mut Reader<'_>, node: &Node, ty: &ParamType) -> Result<Value> {
    let mut summed = vec![node];
    let mut anchor = None;
    if let Some(object) = node.get("object")
        && ty.may_follow_an_object()
    {
        node.only_keys(&["object", "offset", "add"], "a position")?;
        summed = node
            .get("offset")
            .into_iter()
            .chain(node.get("add"))
            .collect();
        anchor = Some(reader.object(object)?);
    }
    let formula = formula::read(reader, &summed, ty)?;
    let mut value = match formula.terms.as_slice() {
        [] => Value::constant(DVec4::ZERO),
        [Term::Keys(track)] => track.clone().into(),
        _ => formula.into(),
    };
    value.anchor = anchor;
    Ok(value)
}

/// The same for a node of a TOML file, whose keys are read once however often it is used.
pub fn read_shared(reader: &mut Reader<'_>, node: &Node, ty: &ParamType) -> Result<Value> {
    let id = id_of(node);
    if let Some(value) = reader.values.get(&id) {
        return Ok(value.clone());
    }
    let mut value = read(reader, node, ty)?;
    value.id = Some(id);
    reader.values.insert(id, value.clone());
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
    let spot = table.spot(name);
    // An entry whose whole name is a signal has no place for a value.
    let following = table.get(name).or(table.node.stands_for.as_deref());
    let signals = following.map(plains::mentioned).unwrap_or_default();
    value.id = Some(spot.id());
    Knob {
        group: table.heading.group.into(),
        entry: table.heading.entry.into(),
        name: name.into(),
        doc: String::new(),
        ty,
        range: None,
        bounds: f64::MIN..=f64::MAX,
        keyable: true,
        signals,
        tempo: reader.names.tempo,
        tunable: Some(f64::MIN..=f64::MAX),
        value,
        palette: reader.names.palette.clone(),
        color_spots: reader.names.color_spots.clone(),
        items: Vec::new(),
        digest: 0,
        default: None,
        spot,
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
            check_keys_within_bounds(node, key, &value)?;
            Ok(value.within(key.form.bounds()))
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
    knob.bounds = key.form.bounds();
    knob.tunable = knob.tunable.map(|_| key.form.bounds());
    let value = knob.value.clone();
    reader.knobs.push(knob);
    value
}

/// A sum, or a signal that moves, is kept within the bounds as it plays.
fn check_keys_within_bounds(node: &Node, key: &Key, value: &Value) -> Result<()> {
    let track = match value.formula().map(|formula| formula.terms.as_slice()) {
        None => value.written(),
        Some([Term::Mapped(_, track)]) => track,
        Some([Term::Signal(_)]) if node.stands_for.is_some() => value.written(),
        Some(_) => return Ok(()),
    };
    let mut keys = track.keys().iter();
    keys.try_for_each(|each| check_bounds(node, key, each.value.x))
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
    let mut spots = ColorSpots::new();
    let earlier = reader.knobs.len();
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
        spots.insert(member.key.clone(), Spot::of(named));
        // A table of this member alone, as looking each up in the whole would take long.
        let alone = Node::holding(&member.key, &member.node);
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
    reader.names.color_spots = Arc::new(spots);
    // These colours may name one another.
    for knob in &mut reader.knobs[earlier..] {
        knob.palette = reader.names.palette.clone();
        knob.color_spots = reader.names.color_spots.clone();
        knob.tunable = Some(f64::MIN..=f64::MAX);
    }
}

/// Reads a table that may be written short: as `true` for its defaults, or as the value of its
/// first key. `None` if it is `false`.
pub fn table_or_short<T>(
    reader: &mut Reader<'_>,
    node: &Node,
    section: &'static Section,
    heading: Heading<'_>,
    read: impl FnOnce(&mut Reader<'_>, Table<'_>) -> T,
) -> Option<T> {
    let is_a_value = formula::KEYS.iter().any(|key| node.get(key).is_some());
    if node.table().is_ok() && !is_a_value {
        let table = reader.table(node, section);
        return Some(read(reader, table.under(heading)));
    }
    let first_key = section.keys().next()?.name;
    let whole = match node.content {
        Content::Bool(false) => return None,
        Content::Bool(true) => node.clone(),
        _ => Node::holding(first_key, node),
    };
    let table = Table::unchecked(&whole, section).under(heading);
    let earlier = reader.knobs.len();
    let made = read(reader, table);
    // The other keys have no place to be written in.
    let own = reader.knobs.split_off(earlier).into_iter();
    reader
        .knobs
        .extend(own.filter(|knob| table.has(&knob.name)));
    Some(made)
}
