//! Lays a scene's or a transition's values out in groups, one row each.

use egui::{Align, CollapsingHeader, Label, Layout, RichText, Ui, vec2};

use super::controls;
use super::editor::Editor;
use crate::app::ui::{ACCENT, FAINT, TEXT};
use crate::files::toml_edit::SAME_TIME;
use crate::show::Knob;

const LABEL_WIDTH: f32 = 104.0;

/// The group of the object that was clicked, which moves to the top.
#[derive(Default)]
pub struct Selection {
    pub group: Option<String>,
    /// It has yet to be opened and scrolled to.
    pub fresh: bool,
}

pub fn show(
    ui: &mut Ui,
    knobs: &[Knob],
    time: f64,
    editor: &mut Editor,
    selection: &mut Selection,
) {
    let mut groups: Vec<(&str, Vec<&Knob>)> = Vec::new();
    for run in knobs.chunk_by(|a, b| a.group == b.group) {
        match groups.iter_mut().find(|(name, _)| *name == run[0].group) {
            Some((_, members)) => members.extend(run),
            None => groups.push((&run[0].group, run.iter().collect())),
        }
    }
    groups.sort_by_key(|(name, _)| selection.group.as_deref() != Some(*name));
    for (name, members) in &groups {
        let selected = selection.group.as_deref() == Some(*name);
        let title = RichText::new(*name)
            .size(14.0)
            .color(if selected { ACCENT } else { TEXT });
        let header = CollapsingHeader::new(title)
            .id_salt(name)
            .default_open(groups.len() == 1 || *name == "camera")
            .open((selection.fresh && selection.group.is_some()).then_some(selected));
        let shown = header.show(ui, |ui| {
            // A new entry of a stack begins at its `enabled`.
            for (index, entry) in members
                .chunk_by(|a, b| a.entry == b.entry && b.name != "enabled")
                .enumerate()
            {
                ui.push_id(index, |ui| show_entry(ui, entry, time, editor));
            }
        });
        if selected && selection.fresh {
            shown.header_response.scroll_to_me(Some(Align::TOP));
        }
    }
    selection.fresh = false;
}

fn show_entry(ui: &mut Ui, knobs: &[&Knob], time: f64, editor: &mut Editor) {
    let (switch, rows) = match knobs {
        [first, rest @ ..] if first.name == "enabled" => (Some(*first), rest),
        all => (None, all),
    };
    if let Some(switch) = switch {
        let mut enabled = editor
            .echo(&switch.file, &switch.address)
            .unwrap_or(switch.track.at(time))
            .x
            != 0.0;
        ui.add_space(3.0);
        if ui
            .checkbox(&mut enabled, RichText::new(&switch.entry).strong())
            .on_hover_text(&switch.doc)
            .changed()
        {
            editor.set_knob(switch, glam::DVec4::splat(enabled.into()), None);
        }
        if !enabled {
            return;
        }
    }
    for knob in rows {
        ui.push_id(&knob.name, |ui| show_row(ui, knob, time, editor));
    }
}

fn show_row(ui: &mut Ui, knob: &Knob, time: f64, editor: &mut Editor) {
    let (track, keyed) = (
        &knob.track,
        knob.track.keys().len() > 1 || knob.track.keys()[0].time != 0.0,
    );
    let mut value = editor
        .echo(&knob.file, &knob.address)
        .unwrap_or(track.at(time));
    ui.horizontal(|ui| {
        ui.allocate_ui_with_layout(
            vec2(LABEL_WIDTH, 20.0),
            Layout::left_to_right(Align::Center),
            |ui| {
                ui.set_min_width(LABEL_WIDTH);
                let name =
                    RichText::new(knob.name.replace('_', " ")).color(if editor.is_unsaved(knob) {
                        ACCENT
                    } else {
                        FAINT
                    });
                ui.add(Label::new(name).truncate()).on_hover_text(format!(
                    "{}\n\n`{}` in {}",
                    knob.doc,
                    knob.name,
                    knob.file.display()
                ));
            },
        );
        if track.anchor.is_some() {
            ui.colored_label(FAINT, "follows an object");
            return;
        }
        let width = ui.available_width() - 26.0;
        let edited = ui.allocate_ui(vec2(width, 20.0), |ui| {
            ui.set_min_width(width);
            controls::edit(ui, knob, &mut value, width)
        });
        let on_key = keyed
            && track
                .keys()
                .iter()
                .any(|key| (key.time - track.wrap(time).1).abs() < SAME_TIME);
        let add_key = knob.keyable
            && controls::diamond(ui, keyed, on_key)
                .on_hover_text("Set a key at the playhead")
                .clicked();
        if edited.inner || add_key {
            editor.set_knob(knob, value, (keyed || add_key).then_some(time));
        }
    });
    if keyed {
        ui.horizontal(|ui| {
            ui.add_space(LABEL_WIDTH + 6.0);
            controls::curve(ui, knob, time, vec2(ui.available_width() - 26.0, 34.0));
        });
    }
}
