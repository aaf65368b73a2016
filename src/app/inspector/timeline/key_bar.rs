//! The bar over the dope sheet, with what can be done to the selected keys.

use egui::{Button, Label, RichText, Ui};

use super::clipboard::Clipboard;
use super::keys::{Row, Selected, indices};
use crate::anim::{Ease, ValueId};
use crate::app::inspector::editing::Editing;
use crate::app::inspector::shortcuts::Shortcut;
use crate::app::inspector::widgets::ease;
use crate::app::theme::FAINT;
use crate::files::toml_edit::{self, SAME_TIME};
use crate::files::toml_tree::Step;

#[derive(Default)]
pub struct KeyBar {
    pub selected: Selected,
    /// The row that was last clicked.
    pub current: Option<ValueId>,
    clipboard: Clipboard,
}

impl KeyBar {
    pub fn show(&mut self, ui: &mut Ui, rows: &[Row<'_>], editing: &mut Editing<'_>) {
        if !editing.is_editable {
            ui.disable();
        }
        let has_keys = !self.selected.among(rows).is_empty();
        let mut asked = editing.shortcut.filter(|_| editing.is_editable);
        for (label, shortcut, is_possible, keys) in [
            ("Copy", Shortcut::Copy, has_keys, "Ctrl+C"),
            (
                "Paste",
                Shortcut::Paste,
                !self.clipboard.is_empty(),
                "At the playhead (Ctrl+V)",
            ),
            ("Delete", Shortcut::Delete, has_keys, "Delete"),
        ] {
            if ui
                .add_enabled(is_possible, Button::new(label))
                .on_hover_text(keys)
                .clicked()
            {
                asked = Some(shortcut);
            }
        }
        if has_keys {
            self.edit_ease(ui, rows, editing);
            for flag in ["loop", "smooth"] {
                self.edit_flag(ui, flag, rows, editing);
            }
        } else {
            let hint = "Double-click a row to add a key. Drag round keys to select them.";
            ui.add(Label::new(RichText::new(hint).size(11.5).color(FAINT)).truncate());
        }
        if let Some(shortcut) = asked {
            self.obey(shortcut, rows, editing);
        }
    }

    fn obey(&mut self, shortcut: Shortcut, rows: &[Row<'_>], editing: &mut Editing<'_>) {
        let now = editing.plan.lap.time;
        let times = rows
            .iter()
            .flat_map(|row| &row.keys)
            .map(|key| key.lap_time);
        let times = times.filter(|time| *time > -SAME_TIME);
        match shortcut {
            Shortcut::Copy => self.clipboard.copy(&self.selected, rows),
            Shortcut::Delete => self.selected.delete(rows, editing),
            Shortcut::Cut => {
                self.clipboard.copy(&self.selected, rows);
                self.selected.delete(rows, editing);
            }
            Shortcut::Paste => {
                let current = rows.iter().find(|row| Some(row.id) == self.current);
                self.selected = self.clipboard.paste(current, editing);
            }
            Shortcut::SelectAll => {
                for row in rows {
                    self.selected.add(row, &row.keys);
                }
            }
            Shortcut::EarlierKey => {
                let earlier = times
                    .filter(|time| *time < now - SAME_TIME)
                    .reduce(f64::max);
                editing.go_to(earlier.unwrap_or(now).max(0.0));
            }
            Shortcut::LaterKey => {
                let later = times
                    .filter(|time| *time > now + SAME_TIME)
                    .reduce(f64::min);
                editing.go_to(later.unwrap_or(now));
            }
            _ => {}
        }
    }

    fn edit_ease(&self, ui: &mut Ui, rows: &[Row<'_>], editing: &mut Editing<'_>) {
        let eased = self.selected.eased(rows);
        let (row, keys) = &eased[0];
        let Some(ease) = ease::edit(ui, "key ease", row.ease(keys[0])) else {
            return;
        };
        let text = (ease != Ease::Linear).then(|| ease.to_toml());
        editing
            .editor
            .change_each(&indices(&eased), |source, address, keys| {
                toml_edit::set_eases(source, address, keys, text.as_deref())
            });
    }

    fn edit_flag(&self, ui: &mut Ui, flag: &str, rows: &[Row<'_>], editing: &mut Editing<'_>) {
        let selected = indices(&self.selected.among(rows));
        let (first, _) = selected[0];
        let mut is_on = editing
            .editor
            .read(&first.key(flag), |node| node.flag().ok())
            == Some(true);
        if !ui.checkbox(&mut is_on, flag).changed() {
            return;
        }
        editing.editor.change_each(&selected, |text, address, _| {
            let address = [address, &[Step::key(flag)]].concat();
            match is_on {
                true => toml_edit::set(text, &address, "true"),
                false => toml_edit::remove(text, &address),
            }
        });
    }
}
