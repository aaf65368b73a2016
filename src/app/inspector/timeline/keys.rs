//! The rows of the dope sheet, which of their keys are selected, and what is done to those.

use std::collections::{HashMap, HashSet};

use crate::anim::{Ease, ValueId};
use crate::app::inspector::drafts::Written;
use crate::app::inspector::editing::{Editing, KnobList, Page};
use crate::files::toml_edit;
use crate::files::toml_tree::Node;
use crate::show::{Knob, Spot};

/// The selection's rows are shown for these even while they have no keys.
const USUAL: [&str; 5] = ["position", "rotation", "scale", "target", "direction"];

pub struct Key {
    /// In its file's list.
    pub index: usize,
    /// On its own clock, and on the lap's.
    pub time: f64,
    pub lap_time: f64,
    /// How many others before it have the same time.
    pub rank: usize,
}

pub struct Row<'a> {
    pub list: &'a KnobList<'a>,
    pub written: Written<'a>,
    pub id: ValueId,
    /// In order of time.
    pub keys: Vec<Key>,
}

impl<'a> Row<'a> {
    fn of(knob: &'a Knob, list: &'a KnobList<'a>, editing: &Editing<'a>) -> Self {
        let written = editing.written(knob);
        let read = |(index, key): (usize, &Node)| {
            let time = written.time_of(key)?;
            Some(Key {
                index,
                time,
                lap_time: list.lap_time(time),
                rank: 0,
            })
        };
        let mut keys = Vec::from_iter(written.keys().iter().enumerate().filter_map(read));
        keys.sort_by(|a, b| a.time.total_cmp(&b.time));
        for together in keys.chunk_by_mut(|a, b| tick(a.time) == tick(b.time)) {
            for (rank, key) in together.iter_mut().enumerate() {
                key.rank = rank;
            }
        }
        Self {
            list,
            written,
            id: knob.spot.id(),
            keys,
        }
    }

    pub fn parts(&self, key: &Key) -> &[Node] {
        self.written.keys()[key.index].items()
    }

    pub fn ease(&self, key: &Key) -> Ease {
        let written = self.parts(key).get(2);
        written
            .and_then(|it| Ease::read(it).ok())
            .unwrap_or_default()
    }

    pub fn name(&self) -> String {
        let Knob {
            group, entry, name, ..
        } = self.written.knob;
        let parts = [group, entry, name].into_iter().filter(|it| !it.is_empty());
        Vec::from_iter(parts.map(String::as_str)).join(" ")
    }
}

/// Of the selected group, or with none of the whole cue.
pub fn rows<'a>(group: Option<&str>, editing: &Editing<'a>) -> Vec<Row<'a>> {
    let has_keys = |node: &Node| node.get("offset").unwrap_or(node).get("keys").map(drop);
    let mut seen = HashSet::new();
    let mut rows = Vec::new();
    for list in editing.lists.iter().filter(|list| list.zero.is_some()) {
        for knob in list.knobs.iter().filter(|knob| knob.keyable) {
            let is_selected = list.page == Page::Scene && group == Some(&knob.group);
            if group.is_some() && !is_selected {
                continue;
            }
            let is_usual = is_selected && knob.entry.is_empty() && USUAL.contains(&&*knob.name);
            if is_usual || editing.editor.read(&knob.spot, has_keys).is_some() {
                let row = Row::of(knob, list, editing);
                if row.written.is_settable() && seen.insert(row.id) {
                    rows.push(row);
                }
            }
        }
    }
    rows
}

/// Those of these values that the cue has, with keys or not.
pub fn rows_of<'a>(ids: &[ValueId], editing: &Editing<'a>) -> HashMap<ValueId, Row<'a>> {
    let ids: HashSet<&ValueId> = ids.iter().collect();
    let mut rows = HashMap::new();
    for list in editing.lists.iter().filter(|list| list.zero.is_some()) {
        let wanted = list.knobs.iter().filter(|it| ids.contains(&it.spot.id()));
        let found = wanted.map(|knob| Row::of(knob, list, editing));
        rows.extend(
            found
                .filter(|row| row.written.is_settable())
                .map(|row| (row.id, row)),
        );
    }
    rows
}

/// Each row's spot, with the indices of these of its keys.
pub fn indices<'r>(rows: &[(&'r Row<'_>, Vec<&Key>)]) -> Vec<(&'r Spot, Vec<usize>)> {
    let of_row = |(row, keys): &(&'r Row<'_>, Vec<&Key>)| {
        (
            &row.written.spot,
            keys.iter().map(|key| key.index).collect(),
        )
    };
    rows.iter().map(of_row).collect()
}

/// Times that differ only by rounding have the same.
pub fn tick(time: f64) -> i64 {
    (time * 1e5).round() as i64
}

/// Keys are known by their rows, times and ranks, as their places in a list change.
#[derive(Clone, Default)]
pub struct Selected(HashSet<(ValueId, i64, usize)>);

impl Selected {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn has(&self, row: &Row<'_>, key: &Key) -> bool {
        self.0.contains(&(row.id, tick(key.time), key.rank))
    }

    pub fn add<'k>(&mut self, row: &Row<'_>, keys: impl IntoIterator<Item = &'k Key>) {
        let marks = keys
            .into_iter()
            .map(|key| (row.id, tick(key.time), key.rank));
        self.0.extend(marks);
    }

    /// For a key that has only just been written.
    pub fn add_new(&mut self, row: ValueId, time: f64, rank: usize) {
        self.0.insert((row, tick(time), rank));
    }

    pub fn toggle(&mut self, row: &Row<'_>, key: &Key) {
        if !self.0.remove(&(row.id, tick(key.time), key.rank)) {
            self.add(row, [key]);
        }
    }

    /// Each row that has selected keys, with those.
    pub fn among<'r, 'a>(&self, rows: &'r [Row<'a>]) -> Vec<(&'r Row<'a>, Vec<&'r Key>)> {
        let of_row = |row: &'r Row<'a>| {
            (
                row,
                Vec::from_iter(row.keys.iter().filter(|it| self.has(row, it))),
            )
        };
        rows.iter()
            .map(of_row)
            .filter(|(_, keys)| !keys.is_empty())
            .collect()
    }

    pub fn delete(&mut self, rows: &[Row<'_>], editing: &mut Editing<'_>) {
        let remove =
            |text: &_, address: &_, keys: &Vec<usize>| toml_edit::remove_keys(text, address, keys);
        editing
            .editor
            .change_each(&indices(&self.among(rows)), remove);
        self.clear();
    }

    /// The keys whose eases shape the selected ones. A last key has no stretch after it, so it
    /// stands for the one that leads to it.
    pub fn eased<'r, 'a>(&self, rows: &'r [Row<'a>]) -> Vec<(&'r Row<'a>, Vec<&'r Key>)> {
        let mut eased = self.among(rows);
        for (row, keys) in &mut eased {
            if let [.., before, last] = row.keys.as_slice()
                && keys.pop_if(|key| key.index == last.index).is_some()
                && keys.is_empty()
            {
                keys.push(before);
            }
        }
        eased
    }
}
