//! Keys that have been copied.

use super::keys::{Row, Selected};
use crate::anim::ValueId;
use crate::app::inspector::editing::Editing;
use crate::files::toml_edit::NewEase;
use crate::module::ParamType;

struct Copied {
    row: ValueId,
    ty: ParamType,
    /// Seconds after the earliest.
    offset: f64,
    /// As TOML.
    value: String,
    ease: Option<String>,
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
            for key in keys {
                let text = |part: usize| Some(row.parts(key).get(part)?.span.text().to_owned());
                self.0.push(Copied {
                    row: row.id,
                    ty: row.written.knob.ty.clone(),
                    offset: key.lap_time - earliest,
                    value: text(1).unwrap_or_default(),
                    ease: text(2),
                });
            }
        }
    }

    /// At the playhead, each into its own row. Those of one row go into the `current` one if that
    /// takes the same type. Returns the new keys.
    pub fn paste(
        &self,
        rows: &[Row<'_>],
        current: Option<ValueId>,
        editing: &mut Editing<'_>,
    ) -> Selected {
        let are_of_one_row = self.0.iter().all(|key| key.row == self.0[0].row);
        let find = |id: ValueId| rows.iter().find(|row| row.id == id);
        let current = current.filter(|_| are_of_one_row).and_then(find);
        let mut pasted = Selected::default();
        for key in &self.0 {
            let fitting = current.filter(|row| row.written.knob.ty == key.ty);
            let Some(row) = fitting.or_else(|| find(key.row)) else {
                editing.editor.note = Some("Click the name of a row that takes these keys".into());
                continue;
            };
            let time = row.list.own_time(editing.plan.lap.time + key.offset);
            let time = editing.set_key(
                row.list,
                &row.written,
                time,
                &key.value,
                NewEase::Given(key.ease.as_deref()),
            );
            pasted.add_new(row.id, time, 0);
        }
        pasted
    }
}
