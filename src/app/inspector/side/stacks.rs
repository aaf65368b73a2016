//! The heading of each entry of a stack, and the buttons that add one.

use egui::{Align, Button, Checkbox, Layout, Response, RichText, Ui};

use crate::app::inspector::drafts::stacks;
use crate::app::inspector::editing::Editing;
use crate::app::inspector::widgets::icons;
use crate::app::theme::FAINT;
use crate::files::toml_tree::{Step, last_key};
use crate::show::{Knob, Spot, StackSpot};

/// The key that a stack or one of its entries is written under.
fn stack_name(spot: &Spot) -> &str {
    last_key(&spot.address).unwrap_or_default()
}

/// An entry's name, with a box that says whether it is enabled. Returns that.
pub fn heading(
    ui: &mut Ui,
    switch: &Knob,
    stacks: &[&StackSpot],
    editing: &mut Editing<'_>,
) -> bool {
    let mut is_enabled = editing.written(switch).track.at(0.0).x != 0.0;
    let entry = switch.spot.holder();
    ui.add_space(3.0);
    ui.horizontal(|ui| {
        let checkbox = Checkbox::new(&mut is_enabled, RichText::new(&switch.entry).strong());
        let checkbox = ui.add_enabled(switch.signals.is_empty(), checkbox);
        if checkbox.on_hover_text(&switch.doc).changed() {
            match is_enabled {
                true => editing.editor.remove(&switch.spot),
                false => editing.editor.set(&switch.spot, "false"),
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            // A stack of one needs no brackets.
            let (place, index) = match entry.address.last() {
                Some(Step::Index(index)) => (entry.holder(), *index),
                _ => (entry.clone(), 0),
            };
            let stack = stacks.iter().find(|stack| stack.spot.id() == place.id());
            if let Some(single) = stack.filter(|stack| stack.is_single) {
                choose_module(&small_button(ui, "Change"), single, 0, editing);
            } else {
                arrange(ui, &entry, &switch.entry, editing);
            }
            if let Some(stack) = stack.filter(|stack| !stack.is_single) {
                let name = format!("Add a module after {}", switch.entry);
                choose_module(
                    &icons::button(ui, icons::PLUS, &name),
                    stack,
                    index + 1,
                    editing,
                );
            }
            let name = stack_name(&entry).replace('_', " ");
            ui.label(RichText::new(name).size(11.0).color(FAINT));
        });
    });
    is_enabled
}

/// From right to left.
fn arrange(ui: &mut Ui, entry: &Spot, label: &str, editing: &mut Editing<'_>) {
    let editor = &mut *editing.editor;
    if icons::button(ui, icons::CROSS, &format!("Remove {label}")).clicked() {
        editor.rearrange(entry, stacks::remove);
    }
    let Some(&Step::Index(index)) = entry.address.last() else {
        return;
    };
    let stack = entry.holder();
    let count = editor.read(&stack, |it| Some(it.items().len()));
    let later = Some(index + 1).filter(|later| Some(*later) < count);
    for (icon, word, other) in [
        (icons::DOWN, "down", later),
        (icons::UP, "up", index.checked_sub(1)),
    ] {
        let name = format!("Move {label} {word}");
        let button = ui.add_enabled_ui(other.is_some(), |ui| icons::button(ui, icon, &name));
        if let Some(other) = other.filter(|_| button.inner.clicked()) {
            editor.rearrange(&stack, |text, stack| {
                stacks::swap(text, stack, [index, other])
            });
        }
    }
}

/// One for each of a group's stacks. A place for one module has its own once it has a module.
pub fn buttons(ui: &mut Ui, stacks: &[&StackSpot], editing: &mut Editing<'_>) {
    let knobs = &editing.scene.knobs;
    let has_a_plain_value = |spot: &Spot| knobs.iter().any(|it| it.spot.address == spot.address);
    let mut open = stacks.to_vec();
    open.retain(|stack| !stack.is_single || has_a_plain_value(&stack.spot));
    if open.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        for stack in open {
            let label = format!("Add to {}", stack_name(&stack.spot));
            choose_module(&small_button(ui, &label), stack, usize::MAX, editing);
        }
    });
    ui.add_space(3.0);
}

fn small_button(ui: &mut Ui, label: &str) -> Response {
    ui.add(Button::new(RichText::new(label).size(12.0)))
}

/// `index` is the module's place in the stack.
fn choose_module(button: &Response, stack: &StackSpot, index: usize, editing: &mut Editing<'_>) {
    let StackSpot { kind, spot, .. } = stack;
    let Some(module) = editing
        .catalogue
        .choose(button, &spot.file.path, *kind, None)
    else {
        return;
    };
    editing
        .editor
        .rearrange(spot, |text, address| match stack.is_single {
            true => stacks::replace(text, address, &module),
            false => stacks::add(text, address, index, *kind, &module),
        });
}
