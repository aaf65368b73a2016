//! A drag of the selected keys. In each frame it starts again from the text as it was.

use std::collections::{BTreeMap, HashMap};

use super::keys::{Key, Row, Selected, tick};
use crate::anim::ValueId;
use crate::app::inspector::editing::Editing;
use crate::app::inspector::grid::Grid;
use crate::files::toml_edit;
use crate::files::toml_tree::Node;
use crate::show::Spot;

/// The selected keys of one row, as they were when a drag began.
struct Held {
    row: ValueId,
    spot: Spot,
    grid: Grid,
    seconds_per_unit: f64,
    /// Each key's index, its time, and what was written for that.
    keys: Vec<(usize, f64, Node)>,
    /// Of all the row's keys, by their indices.
    times: BTreeMap<usize, f64>,
}

impl Held {
    /// Selects the keys where they will be with these new times.
    fn select(&self, new_times: &[(usize, String)], selected: &mut Selected) {
        let read = |(index, text): &(usize, String)| Some((*index, self.grid.seconds(text)?));
        let moved: BTreeMap<usize, f64> = new_times.iter().filter_map(read).collect();
        let mut counts: HashMap<i64, usize> = HashMap::new();
        for (index, time) in &self.times {
            let time = *moved.get(index).unwrap_or(time);
            let rank = counts.entry(tick(time)).or_default();
            if moved.contains_key(index) {
                selected.add_new(self.row, time, *rank);
            }
            *rank += 1;
        }
    }
}

pub struct Drag {
    held: Vec<Held>,
    /// Of the key under the pointer, which snaps: what is written for its time, its clock's zero,
    /// and the seconds from that to the key.
    written: Node,
    zero: f64,
    seconds: f64,
    /// The shift that takes a key to the start of its clock.
    least_shift: f64,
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
                times: row.keys.iter().map(|key| (key.index, key.time)).collect(),
            }
        };
        let zero = row.list.lap_time(0.0);
        let selected = selected.among(rows);
        let room = |(row, keys): &(&Row<'_>, Vec<&Key>)| {
            let earliest = row.list.lap_time(row.list.earliest());
            (earliest - keys[0].lap_time).min(0.0)
        };
        Self {
            least_shift: selected.iter().map(room).fold(f64::MIN, f64::max),
            held: selected.into_iter().map(hold).collect(),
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
        let shift = (snapped - self.seconds).max(self.least_shift);
        if (shift - self.shift).abs() < 1e-6 {
            return;
        }
        self.shift = shift;
        editing.editor.restart_gesture();
        selected.clear();
        let mut jobs = Vec::new();
        for held in &self.held {
            let mut times = Vec::new();
            for (index, time, written) in &held.keys {
                let text = match shift.abs() < 1e-6 {
                    true => written.span.text().to_owned(),
                    false => held
                        .grid
                        .spell(Some(written), time + shift / held.seconds_per_unit),
                };
                times.push((*index, text));
            }
            held.select(&times, selected);
            jobs.push((&held.spot, (times, held.grid.tempo)));
        }
        editing
            .editor
            .change_each(&jobs, |text, address, (times, tempo)| {
                toml_edit::move_keys(text, address, times, &|time| (*tempo)?.seconds(time))
            });
    }
}
