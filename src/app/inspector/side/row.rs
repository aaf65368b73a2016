//! One knob: its name, its control, and the buttons that bind it and key it.

use egui::{Align, Label, Layout, RichText, Ui, vec2};

use super::{binding, lists};
use crate::app::inspector::drafts::{Editor, Written, spelling};
use crate::app::inspector::editing::{Editing, KnobList};
use crate::app::inspector::widgets::{Control, controls, curves, typing};
use crate::app::theme::{ACCENT, FAINT, TEAL};
use crate::files::toml_edit;
use crate::files::toml_tree::Step;
use crate::module::ParamType;
use crate::show::Knob;

const LABEL_WIDTH: f32 = 84.0;
/// Kept free at the right of a row, for its two buttons.
const BUTTONS_WIDTH: f32 = 44.0;

pub fn show(ui: &mut Ui, knob: &Knob, list: &KnobList<'_>, editing: &mut Editing<'_>) {
    if matches!(knob.ty, ParamType::List(_)) {
        show_label(ui, knob, editing.editor);
        return lists::show(ui, knob, editing.editor);
    }
    if matches!(knob.ty, ParamType::Text { .. } | ParamType::Texture { .. }) {
        ui.horizontal(|ui| edit_text(ui, knob, editing.editor));
        return;
    }
    let written = editing.written(knob);
    ui.horizontal(|ui| {
        show_label(ui, knob, editing.editor);
        let width = ui.available_width() - BUTTONS_WIDTH;
        if written.is_settable() {
            edit(ui, &written, width, list, editing);
        } else {
            let value = list.signals.clock().read(&knob.value);
            let readout = RichText::new(controls::readout(&knob.ty, value)).monospace();
            in_room(ui, width, Label::new(readout.color(FAINT)));
        }
        binding::button(ui, &written, list, editing);
        if knob.keyable && written.is_settable() {
            key_button(ui, &written, list, editing);
        }
    });
    if written.is_keyed() {
        below(ui, "", |ui, width| {
            curves::show(ui, &knob.ty, &written.track, list.now(), vec2(width, 30.0));
        });
    }
    if let Some(object) = &written.object {
        footnote(ui, &format!("offset from {object}"));
    }
    show_mapping(ui, &written, editing.editor);
}

fn edit(
    ui: &mut Ui,
    written: &Written<'_>,
    width: f32,
    list: &KnobList<'_>,
    editing: &mut Editing<'_>,
) {
    let time = list.now();
    let control = Control::of(
        written.knob,
        written.value_at(time),
        written.node_at(time),
        width,
    );
    if let Some(input) = control.show(ui, editing.editor) {
        editing.set_text(list, written, &input.text(|value| written.spell(value)));
    }
}

/// Words, or a texture's path. Any other texture is only shown.
fn edit_text(ui: &mut Ui, knob: &Knob, editor: &mut Editor) {
    show_label(ui, knob, editor);
    let width = ui.available_width() - BUTTONS_WIDTH;
    let default = || knob.default.as_deref().cloned();
    let Some(whole) = editor.node(&knob.spot).or_else(default) else {
        return;
    };
    let (spot, node) = match whole.get("text") {
        Some(words) => (knob.spot.key("text"), words),
        None => (knob.spot.clone(), &whole),
    };
    let Some(before) = node.as_text() else {
        let written = RichText::new(toml_edit::in_braces(node).replace('\n', " "));
        in_room(ui, width, Label::new(written.color(FAINT)));
        return;
    };
    if let Some(text) = typing::field(ui, &format!("{} text", knob.name), before, width) {
        editor.set(&spot, &spelling::text(&text));
    }
}

fn key_button(ui: &mut Ui, written: &Written<'_>, list: &KnobList<'_>, editing: &mut Editing<'_>) {
    let key = written.key_at(list.now());
    let button = curves::key_button(ui, &written.knob.name, written.is_keyed(), key.is_some());
    if !button.clicked() {
        return;
    }
    if let Some(&Step::Index(index)) = key.and_then(|key| key.address.last()) {
        let remove = |text: &_, address: &_| toml_edit::remove_keys(text, address, &[index]);
        editing.editor.change(&written.spot, remove);
    } else {
        editing.add_key(list, written, list.playhead_in(written));
    }
}

/// The signal that a value follows, and a control for each value that this is mapped to.
fn show_mapping(ui: &mut Ui, written: &Written<'_>, editor: &mut Editor) {
    let knob = written.knob;
    let Some((spot, node)) = written.follower(editor) else {
        if let Some(name) = knob.signals.first() {
            footnote(ui, &format!("follows {name}"));
        }
        return;
    };
    let name = node.get("signal").and_then(|it| it.as_text());
    let verb = if written.is_settable() {
        "adds"
    } else {
        "follows"
    };
    footnote(ui, &format!("{verb} {}", name.unwrap_or_default()));
    for end in binding::ends(&spot, &node) {
        let Ok(value) = knob.ty.read(end.node, &knob.palette) else {
            continue;
        };
        below(ui, &end.label, |ui, width| {
            let control = Control {
                label: &format!("{} {}", knob.name, end.label),
                ..Control::of(knob, value, Some(end.node), width)
            };
            control.show_for(ui, &end.spot, editor);
        });
    }
}

fn in_room(ui: &mut Ui, width: f32, label: Label) -> egui::Response {
    let layout = Layout::left_to_right(Align::Center);
    let shown = ui.allocate_ui_with_layout(vec2(width, 20.0), layout, |ui| {
        ui.set_min_width(width);
        ui.add(label.truncate())
    });
    shown.inner
}

/// A further line of a row. `content` is given the width of its control.
fn below(ui: &mut Ui, label: &str, content: impl FnOnce(&mut Ui, f32)) {
    ui.horizontal(|ui| {
        let label = RichText::new(format!("    {label}"))
            .size(11.5)
            .color(FAINT);
        in_room(ui, LABEL_WIDTH, Label::new(label));
        content(ui, ui.available_width() - BUTTONS_WIDTH);
    });
}

fn footnote(ui: &mut Ui, text: &str) {
    ui.add_space(-6.0);
    below(ui, "", |ui, _| {
        ui.add(Label::new(RichText::new(text).size(11.5).color(TEAL)).truncate());
    });
}

fn show_label(ui: &mut Ui, knob: &Knob, editor: &Editor) {
    let is_unsaved = editor.is_unsaved(&knob.spot);
    let color = if is_unsaved { ACCENT } else { FAINT };
    let label = Label::new(RichText::new(knob.name.replace('_', " ")).color(color));
    let file = knob.spot.file.path.display();
    let tip = format!("{}\n\n`{}` in {file}", knob.doc, knob.name);
    in_room(ui, LABEL_WIDTH, label).on_hover_text(tip);
}
