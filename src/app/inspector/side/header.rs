//! The top of the inspector's panel: the cue's name, saving and undo, and what is unsaved.

use egui::{Align, Button, Label, Layout, RichText, Ui};

use crate::app::inspector::drafts::Editor;
use crate::app::theme::{ACCENT, ALARM, FAINT};
use crate::files;

pub fn show(ui: &mut Ui, cue_name: &str, editor: &mut Editor) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            buttons(ui, editor);
            let name = Label::new(RichText::new(cue_name).size(18.0).strong()).truncate();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(name));
        });
    });
    ui.add(Label::new(status(editor).size(11.5)).truncate());
    conflict(ui, editor);
}

fn buttons(ui: &mut Ui, editor: &mut Editor) {
    let mut is_clicked = |button: Button<'_>, enabled: bool, keys: &str| {
        ui.add_enabled(enabled, button)
            .on_hover_text(keys)
            .clicked()
    };
    let has_unsaved = editor.edits.has_unsaved();
    if is_clicked(
        Button::new("Save").selected(has_unsaved),
        has_unsaved,
        "Ctrl+S",
    ) {
        editor.save();
    }
    if is_clicked(Button::new("Redo"), editor.edits.can_redo(), "Ctrl+Shift+Z") {
        editor.redo();
    }
    if is_clicked(Button::new("Undo"), editor.edits.can_undo(), "Ctrl+Z") {
        editor.undo();
    }
}

fn status(editor: &Editor) -> RichText {
    let names: Vec<String> = editor
        .edits
        .unsaved()
        .map(|path| format!("{}.toml", files::stem(path)))
        .collect();
    if names.is_empty() {
        RichText::new("All changes are saved").color(FAINT)
    } else {
        RichText::new(format!("Unsaved: {}", names.join(", "))).color(ACCENT)
    }
}

fn conflict(ui: &mut Ui, editor: &mut Editor) {
    let Some(path) = editor.conflicts.first().cloned() else {
        return;
    };
    let question = format!(
        "{} has also changed on disk. Load that, and:",
        path.display()
    );
    ui.colored_label(ALARM, question);
    ui.horizontal(|ui| {
        if ui.button("Keep mine in a copy").clicked() {
            editor.set_aside(&path);
        }
        if ui.button("Discard mine").clicked() {
            editor.discard(&path);
        }
    });
}
