//! Lays a scene's or a transition's values out in groups, one row each.

use std::collections::HashMap;

use egui::{Align, Checkbox, CollapsingHeader, Label, Layout, RichText, Ui, vec2};
use glam::DVec4;

use super::editor::Editor;
use super::{controls, curves};
use crate::anim::Clock;
use crate::app::theme::{ACCENT, FAINT, TEAL, TEXT};
use crate::files::toml_edit::SAME_TIME;
use crate::show::Knob;

const LABEL_WIDTH: f32 = 104.0;
/// Kept free at the right of a row, for the button that sets a key.
const DIAMOND_WIDTH: f32 = 26.0;

/// The group of the object that was clicked, which moves to the top.
#[derive(Default)]
pub struct Selection {
    pub group: Option<String>,
    /// It has yet to be opened and scrolled to.
    pub is_new: bool,
}

struct Group<'a> {
    name: &'a str,
    knobs: Vec<&'a Knob>,
}

/// In the order in which they first come.
fn groups(knobs: &[Knob]) -> Vec<Group<'_>> {
    let mut groups = Vec::new();
    let mut places = HashMap::new();
    for run in knobs.chunk_by(|a, b| a.group == b.group) {
        let name = run[0].group.as_str();
        let place = *places.entry(name).or_insert(groups.len());
        if place == groups.len() {
            groups.push(Group {
                name,
                knobs: Vec::new(),
            });
        }
        groups[place].knobs.extend(run);
    }
    groups
}

pub fn show(
    ui: &mut Ui,
    knobs: &[Knob],
    clock: Clock<'_>,
    editor: &mut Editor,
    selection: &mut Selection,
) {
    let selected = selection.group.as_deref();
    let mut groups = groups(knobs);
    groups.sort_by_key(|group| selected != Some(group.name));
    for group in &groups {
        let is_selected = selected == Some(group.name);
        let color = if is_selected { ACCENT } else { TEXT };
        let mut header = CollapsingHeader::new(RichText::new(group.name).size(14.0).color(color))
            .id_salt(group.name)
            .default_open(groups.len() == 1 || group.name == "camera");
        if selection.is_new && selected.is_some() {
            header = header.open(Some(is_selected));
        }
        let shown = header.show(ui, |ui| {
            // A new entry of a stack begins at its `enabled`.
            let entries = group
                .knobs
                .chunk_by(|a, b| a.entry == b.entry && b.name != "enabled");
            for (index, entry) in entries.enumerate() {
                ui.push_id(index, |ui| show_entry(ui, entry, clock, editor));
            }
        });
        if is_selected && selection.is_new {
            shown.header_response.scroll_to_me(Some(Align::TOP));
        }
    }
    selection.is_new = false;
}

fn shown_value(knob: &Knob, clock: Clock<'_>, editor: &Editor) -> DVec4 {
    let echo = editor.echo(&knob.file.path, &knob.address);
    echo.unwrap_or_else(|| clock.read(&knob.value))
}

fn show_entry(ui: &mut Ui, mut knobs: &[&Knob], clock: Clock<'_>, editor: &mut Editor) {
    if let [switch, rest @ ..] = knobs
        && switch.name == "enabled"
    {
        if !show_switch(ui, switch, clock, editor) {
            return;
        }
        knobs = rest;
    }
    for knob in knobs {
        ui.push_id(&knob.name, |ui| show_row(ui, knob, clock, editor));
    }
}

/// An entry's name, with a box that says whether it is enabled. Returns that.
fn show_switch(ui: &mut Ui, knob: &Knob, clock: Clock<'_>, editor: &mut Editor) -> bool {
    let mut enabled = shown_value(knob, clock, editor).x != 0.0;
    ui.add_space(3.0);
    let checkbox = Checkbox::new(&mut enabled, RichText::new(&knob.entry).strong());
    let checkbox = ui.add_enabled(knob.signals.is_empty(), checkbox);
    if checkbox.on_hover_text(&knob.doc).changed() {
        editor.set_knob(
            knob,
            knob.value.written(),
            DVec4::splat(enabled.into()),
            None,
        );
    }
    enabled
}

fn show_row(ui: &mut Ui, knob: &Knob, clock: Clock<'_>, editor: &mut Editor) {
    let track = clock.sources.track(&knob.value);
    let is_keyed = !track.is_constant() || track.keys()[0].time != 0.0;
    ui.horizontal(|ui| {
        show_label(ui, knob, editor);
        if knob.value.anchor.is_some() {
            ui.colored_label(FAINT, "follows an object");
            return;
        }
        if knob.value.formula().is_some() || !knob.signals.is_empty() {
            return show_following(ui, knob, clock.read(&knob.value));
        }
        let before = shown_value(knob, clock, editor);
        let mut value = before;
        let width = ui.available_width() - DIAMOND_WIDTH;
        ui.allocate_ui(vec2(width, 20.0), |ui| {
            ui.set_min_width(width);
            controls::edit(ui, knob, &mut value, width);
        });
        let (_, within_loop) = track.wrap(clock.time);
        let is_on_key = is_keyed
            && track
                .keys()
                .iter()
                .any(|key| (key.time - within_loop).abs() < SAME_TIME);
        let adds_key =
            knob.keyable && curves::key_button(ui, &knob.name, is_keyed, is_on_key).clicked();
        if value != before || adds_key {
            let key_at = (is_keyed || adds_key).then_some(clock.time);
            editor.set_knob(knob, track, value, key_at);
        }
    });
    if is_keyed {
        ui.horizontal(|ui| {
            ui.add_space(LABEL_WIDTH + 6.0);
            let size = vec2(ui.available_width() - DIAMOND_WIDTH, 34.0);
            curves::show(ui, &knob.ty, track, clock.time, size);
        });
    }
}

/// A value that follows signals, or is a sum, is edited in its file or through those.
fn show_following(ui: &mut Ui, knob: &Knob, value: DVec4) {
    let names: Vec<&str> = knob.signals.iter().map(String::as_str).collect();
    let source = match names[..] {
        [] => "a sum".to_owned(),
        _ => format!("follows {}", names.join(", ")),
    };
    let shown = controls::readout(&knob.ty, value);
    ui.label(RichText::new(shown).monospace().color(FAINT));
    ui.add(Label::new(RichText::new(source).color(TEAL)).truncate());
}

fn show_label(ui: &mut Ui, knob: &Knob, editor: &Editor) {
    let color = if editor.is_unsaved(knob) {
        ACCENT
    } else {
        FAINT
    };
    let label = Label::new(RichText::new(knob.name.replace('_', " ")).color(color)).truncate();
    let tip = format!(
        "{}\n\n`{}` in {}",
        knob.doc,
        knob.name,
        knob.file.path.display()
    );
    let layout = Layout::left_to_right(Align::Center);
    ui.allocate_ui_with_layout(vec2(LABEL_WIDTH, 20.0), layout, |ui| {
        ui.set_min_width(LABEL_WIDTH);
        ui.add(label).on_hover_text(tip);
    });
}
