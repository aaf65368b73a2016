//! Lays knobs out in groups, and within those by the entries of their stacks.

use std::collections::HashMap;

use egui::{Align, CollapsingHeader, RichText, Ui};

use super::{row, stacks};
use crate::app::inspector::editing::{Editing, KnobList, Page};
use crate::app::theme::{ACCENT, TEXT};
use crate::module::ParamType;
use crate::show::{Knob, StackSpot};

#[derive(Default)]
struct Group<'a> {
    name: &'a str,
    knobs: Vec<&'a Knob>,
    stacks: Vec<&'a StackSpot>,
}

/// In the order in which they first come. A group's own knobs come before those of its modules.
fn groups<'a>(knobs: &'a [Knob], stacks: &'a [StackSpot]) -> Vec<Group<'a>> {
    let mut groups = Vec::new();
    let mut places = HashMap::new();
    let mut place_of = |groups: &mut Vec<Group<'a>>, name: &'a str| {
        *places.entry(name).or_insert_with(|| {
            groups.push(Group {
                name,
                ..Group::default()
            });
            groups.len() - 1
        })
    };
    for run in knobs.chunk_by(|a, b| a.group == b.group) {
        let place = place_of(&mut groups, &run[0].group);
        groups[place].knobs.extend(run);
    }
    for stack in stacks {
        let place = place_of(&mut groups, &stack.group);
        groups[place].stacks.push(stack);
    }
    for group in &mut groups {
        group.knobs.sort_by_key(|knob| !knob.entry.is_empty());
    }
    groups
}

/// On the Scene page, a click on a group's name selects it.
pub fn show(ui: &mut Ui, list: &KnobList<'_>, stacks: &[StackSpot], editing: &mut Editing<'_>) {
    let is_of_scene = list.page == Page::Scene;
    let picked = editing.selection.picked.clone().filter(|_| is_of_scene);
    let mut groups = groups(list.knobs, stacks);
    // A camera that has just been added has no group until the show has loaded again.
    let is_there = groups.iter().any(|it| picked.as_deref() == Some(it.name));
    let is_new = is_there && std::mem::take(&mut editing.selection.is_new);
    groups.sort_by_key(|group| picked.as_deref() != Some(group.name));
    for group in &groups {
        let is_selected = is_of_scene && editing.selection.group.as_deref() == Some(group.name);
        let color = if is_selected { ACCENT } else { TEXT };
        let mut header = CollapsingHeader::new(RichText::new(group.name).size(14.0).color(color))
            .id_salt(group.name)
            .default_open(!is_of_scene || group.name == "camera");
        if is_new {
            header = header.open(Some(is_selected));
        }
        let shown = header.show(ui, |ui| show_group(ui, group, list, editing));
        if is_selected && is_new {
            shown.header_response.scroll_to_me(Some(Align::TOP));
        }
        if is_of_scene && shown.header_response.clicked() {
            let is_open = shown.body_response.is_some();
            editing.selection.group = is_open.then(|| group.name.to_owned());
        }
    }
}

fn show_group(ui: &mut Ui, group: &Group<'_>, list: &KnobList<'_>, editing: &mut Editing<'_>) {
    // A new entry of a stack begins at its `enabled`.
    let is_of_the_entry = |a: &&Knob, b: &&Knob| a.entry == b.entry && b.name != "enabled";
    for (index, mut knobs) in group.knobs.chunk_by(is_of_the_entry).enumerate() {
        ui.push_id(index, |ui| {
            if let [switch, rest @ ..] = knobs
                && switch.name == "enabled"
            {
                let is_enabled = stacks::heading(ui, switch, &group.stacks, editing);
                knobs = if is_enabled { rest } else { &[] };
            }
            // Words come first, as nothing shows without them.
            let mut knobs = knobs.to_vec();
            knobs.sort_by_key(|knob| !matches!(knob.ty, ParamType::Text { .. }));
            for knob in knobs {
                ui.push_id(&knob.name, |ui| row::show(ui, knob, list, editing));
            }
        });
    }
    stacks::buttons(ui, &group.stacks, editing);
}
