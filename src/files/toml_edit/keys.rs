//! Changes the keys of a keyed value. Each address is that of the table with the `keys`.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::inserting::insert;
use super::layout::{Edited, find, insertion, moved, removal, splice};
use super::lists::{List, move_items, remove_items};
use super::values::set;
use crate::diagnostic::{Errors, Source};
use crate::files::toml_tree::{Address, Node, Step};

/// Keys closer together than this, in seconds, count as the same key.
pub const SAME_TIME: f64 = 1.0 / 240.0;

/// Reads a time that is written as text.
pub type SecondsIn<'a> = &'a dyn Fn(&str) -> Option<f64>;

/// Each part is TOML.
pub struct NewKey<'a> {
    pub time: &'a str,
    pub value: &'a str,
}

pub fn time_of(key: &Node, seconds_in: SecondsIn<'_>) -> Option<f64> {
    key.items().first()?.as_seconds(seconds_in)
}

fn keys_of(address: &[Step]) -> Address {
    [address, &[Step::key("keys")]].concat()
}

/// The parts of the key with this index.
fn parts<'a>(root: &'a Node, address: &[Step], index: usize) -> Result<&'a [Node], Errors> {
    let keys = find(root, &keys_of(address))?;
    match keys.items().get(index).and_then(Node::as_list) {
        Some(parts @ [_, _, ..]) => Ok(parts),
        _ => Err(moved(keys).into()),
    }
}

/// Other keys stay as they are written. A value that is not keyed yet keeps what is written as a
/// key at time 0. A key between two others takes the ease of the stretch that it cuts.
pub fn set_key(
    source: &Arc<Source>,
    address: &[Step],
    new: NewKey<'_>,
    seconds_in: SecondsIn<'_>,
) -> Edited {
    let time = Node::parse_text(new.time)?.as_seconds(seconds_in);
    let time = time.unwrap_or_default();
    let time_of = |key: &Node| time_of(key, seconds_in).unwrap_or(f64::MAX);
    let key_with = |ease: Option<&str>| match ease {
        Some(ease) => format!("[{}, {}, {ease}]", new.time, new.value),
        None => format!("[{}, {}]", new.time, new.value),
    };
    let root = Node::parse(source)?;
    let node = find(&root, address)?;

    let Some(keys @ [_, ..]) = node.get("keys").and_then(Node::as_list) else {
        let before = node.span.text();
        let key = key_with(None);
        let keys = match time {
            _ if time.abs() < SAME_TIME => key,
            0.0.. => format!("[0, {before}], {key}"),
            _ => format!("{key}, [0, {before}]"),
        };
        return set(source, address, &format!("{{ keys = [{keys}] }}"));
    };

    let is_the_same = |key: &Node| (time_of(key) - time).abs() < SAME_TIME;
    if let Some(index) = keys.iter().rposition(is_the_same) {
        return set(source, &parts(&root, address, index)?[1].address, new.value);
    }
    let later = keys.iter().position(|key| time_of(key) > time);
    let cut = later.and_then(|later| keys[..later].last()?.items().get(2));
    let key = key_with(cut.map(|ease| ease.span.text()));
    insert(source, &keys_of(address), later.unwrap_or(keys.len()), &key)
}

/// Adds whole keys, as TOML and in order of time, in place of any that were at their times. The
/// value is keyed already.
pub fn paste_keys(
    source: &Arc<Source>,
    address: &[Step],
    new: &[String],
    seconds_in: SecondsIn<'_>,
) -> Edited {
    let root = Node::parse(source)?;
    let list = find(&root, &keys_of(address))?;
    let time_of = |key: &Node| time_of(key, seconds_in).unwrap_or(f64::MAX);
    let old_times = Vec::from_iter(list.list()?.iter().map(time_of));
    let mut new_times = Vec::new();
    let mut places: BTreeMap<usize, Vec<&str>> = BTreeMap::new();
    for key in new {
        let time = time_of(&Node::parse_text(key)?);
        let place = old_times.partition_point(|old| *old <= time);
        places.entry(place).or_default().push(key);
        new_times.push(time);
    }
    if old_times.is_empty() {
        return Err(moved(list).into());
    }
    let items = List::of(&root, list)?;
    let splices = places
        .iter()
        .flat_map(|(place, keys)| items.insertions(&source.text, *place, keys));
    let with_both = splice(source, splices)?;

    let mut replaced = Vec::new();
    let mut added = 0;
    for (index, old) in old_times.into_iter().enumerate() {
        added += places.get(&index).map_or(0, Vec::len);
        let nearest = new_times.partition_point(|new| *new <= old - SAME_TIME);
        if new_times
            .get(nearest)
            .is_some_and(|new| *new < old + SAME_TIME)
        {
            replaced.push(index + added);
        }
    }
    remove_items(&with_both, &keys_of(address), &replaced)
}

/// Gives the keys with these indices new times, as TOML.
pub fn set_times(source: &Arc<Source>, address: &[Step], times: &[(usize, String)]) -> Edited {
    let root = Node::parse(source)?;
    let mut splices = Vec::new();
    for (index, time) in times {
        let old = &parts(&root, address, *index)?[0];
        splices.push((old.span.range.clone(), time.clone()));
    }
    splice(source, splices)
}

/// The same, but a list that was in order of time stays so.
pub fn move_keys(
    source: &Arc<Source>,
    address: &[Step],
    times: &[(usize, String)],
    seconds_in: SecondsIn<'_>,
) -> Edited {
    let times_in = |root: &Node| -> Result<Vec<f64>, Errors> {
        let keys = find(root, &keys_of(address))?.items().iter();
        let times = keys.map(|key| time_of(key, seconds_in).unwrap_or(f64::MAX));
        Ok(times.collect())
    };
    let retimed = set_times(source, address, times)?;
    let new_times = times_in(&Node::parse(&retimed)?)?;
    if new_times.is_sorted() || !times_in(&Node::parse(source)?)?.is_sorted() {
        return Ok(retimed);
    }
    let mut order = Vec::from_iter(0..new_times.len());
    order.sort_by(|a, b| new_times[*a].total_cmp(&new_times[*b]));
    move_items(&retimed, &keys_of(address), &order)
}

/// With the last of its keys, a value becomes plain, and has that of its first. One that has more
/// than keys, as a sum does, keeps that key.
pub fn remove_keys(source: &Arc<Source>, address: &[Step], indices: &[usize]) -> Edited {
    let root = Node::parse(source)?;
    let keys = keys_of(address);
    let count = find(&root, &keys)?.items().len();
    if indices.len() < count {
        return remove_items(source, &keys, indices);
    }
    let table = find(&root, address)?;
    if table.only_keys(&["keys", "loop", "smooth"], "").is_err() {
        return remove_items(source, &keys, &Vec::from_iter(1..count));
    }
    set(source, address, parts(&root, address, 0)?[1].span.text())
}

/// `ease` is TOML. With none, the keys are left with none.
pub fn set_eases(
    source: &Arc<Source>,
    address: &[Step],
    indices: &[usize],
    ease: Option<&str>,
) -> Edited {
    let root = Node::parse(source)?;
    let mut splices = Vec::new();
    for index in indices {
        let parts = parts(&root, address, *index)?;
        let after_value = parts[1].span.range.end;
        splices.extend(match (parts.get(2), ease) {
            (Some(old), Some(ease)) => Some((old.span.range.clone(), ease.to_owned())),
            (Some(old), None) => Some(removal(after_value..old.span.range.end)),
            (None, Some(ease)) => Some(insertion(after_value, format!(", {ease}"))),
            (None, None) => None,
        });
    }
    splice(source, splices)
}
