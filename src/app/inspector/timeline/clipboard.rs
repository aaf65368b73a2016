//! Keys that have been copied.

use super::keys::{self, Row, Selected};
use crate::anim::ValueId;
use crate::app::inspector::editing::Editing;
use crate::files::toml_edit;
use crate::module::ParamType;

/// Those of one row.
struct Copied {
    row: ValueId,
    ty: ParamType,
    /// Each key's seconds after the earliest of all, and the TOML of its value and any ease.
    keys: Vec<(f64, String)>,
}

#[derive(Default)]
pub struct Clipboard(Vec<Copied>);

impl Clipboard {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn copy(&mut self, selected: &Selected, rows: &[Row<'_>]) {
        let selected = selected.among(rows);
        let firsts = selected.iter().map(|(_, keys)| keys[0].lap_time);
        let Some(earliest) = firsts.reduce(f64::min) else {
            return;
        };
        self.0.clear();
        for (row, keys) in selected {
            let copied = keys.into_iter().map(|key| {
                let rest = row.parts(key)[1..].iter().map(|part| part.span.text());
                (key.lap_time - earliest, Vec::from_iter(rest).join(", "))
            });
            self.0.push(Copied {
                row: row.id,
                ty: row.written.knob.ty.clone(),
                keys: copied.collect(),
            });
        }
    }

    /// At the playhead, each into its own row. Those of one row go into the `current` one if that
    /// takes the same type. Returns the new keys.
    pub fn paste(&self, current: Option<&Row<'_>>, editing: &mut Editing<'_>) -> Selected {
        let mut ids = Vec::from_iter(self.0.iter().map(|copied| copied.row));
        if let ([only], Some(row)) = (self.0.as_slice(), current)
            && row.written.knob.ty == only.ty
        {
            ids = vec![row.id];
        }
        let rows = keys::rows_of(&ids, editing);
        let mut pasted = Selected::default();
        let mut jobs = Vec::new();
        for (copied, id) in self.0.iter().zip(&ids) {
            let Some(row) = rows.get(id) else {
                editing.editor.note = Some("Click the name of a row that takes these keys".into());
                continue;
            };
            if !row.written.is_keyed() {
                editing.add_key(row.list, &row.written, 0.0);
            }
            let grid = row.list.grid_for(row.written.knob, editing.grid);
            let mut keys = Vec::new();
            for (offset, rest) in &copied.keys {
                let time = row.list.own_time(editing.plan.lap.time + offset);
                let time = grid.spell(row.written.some_time(), time);
                pasted.add_new(row.id, grid.seconds(&time).unwrap_or_default(), 0);
                keys.push(format!("[{time}, {rest}]"));
            }
            jobs.push((&row.written.spot, (keys, row.written.knob)));
        }
        editing
            .editor
            .change_each(&jobs, |text, address, (keys, knob)| {
                toml_edit::paste_keys(text, address, keys, &|time| knob.seconds_in(time))
            });
        pasted
    }
}
