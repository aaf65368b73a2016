//! A field for text.

use egui::text::{CCursor, CCursorRange};
use egui::{Align2, Id, Key, TextEdit, Ui};

/// Returns what has been typed in place of `before`, once the field is left. `label` names it for
/// scripts.
pub fn field(ui: &mut Ui, label: &str, before: &str, width: f32) -> Option<String> {
    let id = ui.scope_id().with(label);
    let being_typed = ui.data_mut(|data| data.remove_temp::<String>(id));
    let mut text = being_typed.unwrap_or_else(|| before.to_owned());
    let field = match before.contains('\n') {
        true => TextEdit::multiline(&mut text).desired_rows(1),
        false => TextEdit::singleline(&mut text).align(Align2::LEFT_CENTER),
    };
    let response = ui
        .add_sized([width, 20.0], field.id(id))
        .accessible_name(label);
    if response.gained_focus() {
        select_all(ui, id, &text);
    }
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, text));
        return None;
    }
    let is_called_off = ui.input(|input| input.key_pressed(Key::Escape));
    (text != before && !is_called_off).then_some(text)
}

fn select_all(ui: &Ui, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    let [start, end] = [0, text.chars().count()].map(CCursor::new);
    let all = CCursorRange::two(start, end);
    state.cursor.set_char_range(Some(all));
    state.store(ui.ctx(), id);
}
