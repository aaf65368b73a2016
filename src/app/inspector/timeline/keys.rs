//! The rows of the dope sheet, which of their keys are selected, and what is done to those.

use std::collections::HashSet;

use crate::anim::{Ease, ValueId};
use crate::app::inspector::drafts::Written;
use crate::app::inspector::editing::{Editing, KnobList, Page};
use crate::app::inspector::grid::Grid;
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
    pub ease: Ease,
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
            let ease = key.items().get(2).and_then(|it| Ease::read(it).ok());
            Some(Key {
                index,
                time,
                lap_time: list.lap_time(time),
                ease: ease.unwrap_or_default(),
            })
        };
        let mut keys = Vec::from_iter(written.keys().iter().enumerate().filter_map(read));
        keys.sort_by(|a, b| a.time.total_cmp(&b.time));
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

/// Keys are known by their times, as their places in a list change.
#[derive(Clone, Default)]
pub struct Selected(HashSet<(ValueId, i64)>);

fn mark(row: ValueId, time: f64) -> (ValueId, i64) {
    (row, (time * 1e5).round() as i64)
}

impl Selected {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn has(&self, row: &Row<'_>, key: &Key) -> bool {
        self.0.contains(&mark(row.id, key.time))
    }

    pub fn add(&mut self, row: ValueId, time: f64) {
        self.0.insert(mark(row, time));
    }

    /// For a key that is about to be written with this TOML for its time.
    pub fn add_written(&mut self, row: ValueId, time: &str, grid: Grid) {
        if let Some(seconds) = grid.seconds(time) {
            self.add(row, seconds);
        }
    }

    pub fn toggle(&mut self, row: &Row<'_>, key: &Key) {
        if !self.0.remove(&mark(row.id, key.time)) {
            self.add(row.id, key.time);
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
        for (row, keys) in self.among(rows) {
            let indices = Vec::from_iter(keys.iter().map(|key| key.index));
            let remove = |text: &_, address: &_| toml_edit::remove_keys(text, address, &indices);
            editing.editor.change(&row.written.spot, remove);
        }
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

/// The selected keys of one row, as they were when a drag began.
struct Held {
    row: ValueId,
    spot: Spot,
    grid: Grid,
    seconds_per_unit: f64,
    /// Each key's index, its time, and what was written for that.
    keys: Vec<(usize, f64, Node)>,
}

pub struct Drag {
    held: Vec<Held>,
    /// Of the key under the pointer, which snaps: what is written for its time, its clock's zero,
    /// and the seconds from that to the key.
    written: Node,
    zero: f64,
    seconds: f64,
    /// As it was last written.
    shift: f64,
}

impl Drag {
    pub fn start(
        row: &Row<'_>,
        key: &Key,
        selected: &Selected,
        rows: &[Row<'_>],
        grid: Grid,
    ) -> Self {
        let hold = |(row, keys): (&Row<'_>, Vec<&Key>)| {
            let as_it_was = |key: &&Key| (key.index, key.time, row.parts(key)[0].clone());
            Held {
                row: row.id,
                spot: row.written.spot.clone(),
                grid: row.list.grid_for(row.written.knob, grid),
                seconds_per_unit: row.list.duration.unwrap_or(1.0).max(1e-9),
                keys: keys.iter().map(as_it_was).collect(),
            }
        };
        let zero = row.list.lap_time(0.0);
        Self {
            held: selected.among(rows).into_iter().map(hold).collect(),
            written: row.parts(key)[0].clone(),
            zero,
            seconds: key.lap_time - zero,
            shift: 0.0,
        }
    }

    /// Moves the keys by about this many seconds from where they began.
    pub fn go_on(&mut self, by: f64, selected: &mut Selected, editing: &mut Editing<'_>) {
        let snapped = editing
            .grid
            .snap_like(Some(&self.written), self.seconds + by, self.zero);
        let shift = snapped - self.seconds;
        if (shift - self.shift).abs() < 1e-6 {
            return;
        }
        self.shift = shift;
        editing.editor.restart_gesture();
        selected.clear();
        for held in &self.held {
            let mut times = Vec::new();
            for (index, time, written) in &held.keys {
                let text = match shift.abs() < 1e-6 {
                    true => written.span.text().to_owned(),
                    false => held
                        .grid
                        .spell(Some(written), time + shift / held.seconds_per_unit),
                };
                selected.add_written(held.row, &text, held.grid);
                times.push((*index, text));
            }
            let seconds_in = |text: &str| held.grid.tempo?.seconds(text);
            editing.editor.change(&held.spot, |text, address| {
                toml_edit::move_keys(text, address, &times, &seconds_in)
            });
        }
    }
}
