//! The inspector: another way to edit the files, which stay the only truth.
//!
//! A control writes TOML into a draft of the file that holds its value, and the show reloads from the draft.

mod controls;
mod editor;
mod inside;
mod knobs;
mod timeline;

use std::sync::Arc;

use egui::{
    Align, Button, Frame, Layout, Margin, Order, Panel, Pos2, Rect, RichText, ScrollArea, Ui,
};
use glam::{UVec2, Vec2};

use super::ui::{ACCENT, ALARM, FAINT, PANEL};
use crate::diagnostic::Source;
use crate::files;
use crate::player::Player;
use crate::render::{self, Channel, Orbit};
use editor::Editor;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Scene,
    Transition,
    Overlays,
    Inside,
}

#[derive(Default)]
pub struct Inspector {
    pub open: bool,
    /// Where the picture was clicked, until the next frame has found what is there.
    pub clicked: Option<Vec2>,
    tab: Tab,
    editor: Editor,
    selection: knobs::Selection,
    timeline: timeline::State,
    inside: inside::Inside,
    /// The part of the window that the panels leave free.
    free: Option<Rect>,
    /// Whether the loader was last told to keep all channels.
    all_channels: bool,
}

impl Inspector {
    pub fn toggle(&mut self) {
        self.open = !self.open;
    }

    pub fn covers(&self, context: &egui::Context, position: Pos2) -> bool {
        self.open
            && (self.free.is_none_or(|free| !free.contains(position))
                || context
                    .layer_id_at(position)
                    .is_some_and(|layer| layer.order != Order::Background))
    }

    pub fn is_timing(&self) -> bool {
        self.open && self.tab == Tab::Inside
    }

    pub fn channel(&self) -> Option<Channel> {
        self.inside.channel.filter(|_| self.is_timing())
    }

    pub fn note_times(&mut self, frame: f64, passes: Vec<(String, f64)>) {
        self.inside.note(frame, passes);
    }

    pub fn select(&mut self, group: Option<String>) {
        self.tab = if group.is_some() {
            Tab::Scene
        } else {
            self.tab
        };
        self.selection = knobs::Selection { group, fresh: true };
    }

    /// The drafts and whether all channels are needed, if either has changed.
    pub fn take_changes(&mut self) -> Option<(Vec<Arc<Source>>, bool)> {
        let wanted = matches!(self.channel(), Some(Channel::Stored(_)));
        (std::mem::take(&mut self.editor.changed)
            | (std::mem::replace(&mut self.all_channels, wanted) != wanted))
            .then(|| (self.editor.edits.drafts(), wanted))
    }

    pub fn take_note(&mut self) -> Option<String> {
        self.editor.note.take()
    }

    pub fn show_changed(&mut self) {
        self.editor.show_changed();
    }

    pub fn look_at_files(&mut self) {
        self.editor.conflicts = self.editor.edits.conflicts();
    }

    /// What an author must be told even while the inspector is closed.
    pub fn warning(&self) -> Option<String> {
        let path = self.editor.conflicts.first().filter(|_| !self.open)?;
        Some(format!(
            "{} has changed on disk, and has unsaved changes in the inspector too. Press Tab to choose.",
            path.display()
        ))
    }

    pub fn save(&mut self) {
        self.editor.save();
    }

    pub fn undo(&mut self, redo: bool) {
        self.editor.undo(redo);
    }

    /// Writes what is unsaved to files of its own, as the window is closing.
    pub fn keep_unsaved(&mut self) {
        for draft in self.editor.edits.drafts() {
            match self.editor.edits.set_aside(&draft.path) {
                Ok(copy) => eprintln!(
                    "Unsaved changes to {} are in {}",
                    draft.path.display(),
                    copy.display()
                ),
                Err(error) => eprintln!(
                    "{error}\nUnsaved changes to {}:\n{}",
                    draft.path.display(),
                    draft.text
                ),
            }
        }
    }

    /// `broken` says that the files do not load, so what is shown may no longer be where it was in them.
    pub fn show(&mut self, ui: &mut Ui, player: &mut Player, size: UVec2, broken: bool) {
        self.editor
            .begin(ui.input(|input| input.pointer.any_down() && !input.pointer.any_pressed()));
        let editable = !broken || self.editor.edits.unsaved().next().is_some();
        let frame = Frame::new()
            .fill(PANEL)
            .inner_margin(Margin::symmetric(12, 10));
        Panel::bottom("timeline")
            .resizable(false)
            .frame(frame)
            .show(ui, |ui| {
                self.timeline.show(ui, player, &mut self.editor, editable)
            });
        Panel::right("parameters")
            .default_size(360.0)
            .size_range(330.0..=560.0)
            .frame(frame)
            .show(ui, |ui| {
                self.header(ui, player);
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    ui.add_enabled_ui(editable || self.tab == Tab::Inside, |ui| {
                        self.page(ui, player, size)
                    });
                });
            });
        self.free = Some(ui.available_rect_before_wrap());
    }

    fn header(&mut self, ui: &mut Ui, player: &Player) {
        let (unsaved, [can_undo, can_redo]): (Vec<String>, _) = (
            self.editor
                .edits
                .unsaved()
                .map(|path| format!("{}.toml", files::stem(path)))
                .collect(),
            self.editor.edits.history(),
        );
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui
                    .add_enabled(
                        !unsaved.is_empty(),
                        Button::new("Save").selected(!unsaved.is_empty()),
                    )
                    .on_hover_text("Ctrl+S")
                    .clicked()
                {
                    self.editor.save();
                }
                for (label, keys, enabled, redo) in [
                    ("Redo", "Ctrl+Shift+Z", can_redo, true),
                    ("Undo", "Ctrl+Z", can_undo, false),
                ] {
                    if ui
                        .add_enabled(enabled, Button::new(label))
                        .on_hover_text(keys)
                        .clicked()
                    {
                        self.editor.undo(redo);
                    }
                }
                let name = RichText::new(player.show.cue_name(player.plan().from.cue))
                    .size(18.0)
                    .strong();
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(egui::Label::new(name).truncate())
                });
            });
        });
        let status = if unsaved.is_empty() {
            RichText::new("All changes are saved").color(FAINT)
        } else {
            RichText::new(format!("Unsaved: {}", unsaved.join(", "))).color(ACCENT)
        };
        ui.add(egui::Label::new(status.size(11.5)).truncate());
        if let Some(path) = self.editor.conflicts.first().cloned() {
            ui.colored_label(
                ALARM,
                format!(
                    "{} has also changed on disk. Load that, and:",
                    path.display()
                ),
            );
            ui.horizontal(|ui| {
                for (label, keep) in [("Keep mine in a copy", true), ("Discard mine", false)] {
                    if ui.button(label).clicked() {
                        self.editor.resolve(&path, keep);
                    }
                }
            });
        }
        ui.horizontal(|ui| {
            for (tab, name) in [
                (Tab::Scene, "Scene"),
                (Tab::Transition, "Transition"),
                (Tab::Overlays, "Overlays"),
                (Tab::Inside, "Inside"),
            ] {
                ui.selectable_value(&mut self.tab, tab, name);
            }
        });
        ui.separator();
    }

    fn page(&mut self, ui: &mut Ui, player: &mut Player, size: UVec2) {
        let (show, plan) = (player.show.clone(), player.plan());
        let (knobs, time, none) = match self.tab {
            Tab::Scene => (&show.scene(plan.from.cue).knobs, plan.from.clock, ""),
            Tab::Transition => (
                &show.cues[plan.from.cue].knobs,
                plan.crossing.map_or(0.0, |crossing| crossing.fraction),
                "This cue ends in a cut.",
            ),
            Tab::Overlays => (
                &show.overlay_knobs,
                plan.clock.time,
                "This show has no overlays.",
            ),
            Tab::Inside => return self.inside.show(ui, show.scene(plan.from.cue), size),
        };
        if self.tab == Tab::Scene && player.touch.hand().orbit != Orbit::default() {
            self.keep_view(ui, player);
        }
        if knobs.is_empty() {
            ui.colored_label(FAINT, none);
        }
        ui.push_id(self.tab as u8, |ui| {
            knobs::show(ui, knobs, time, &mut self.editor, &mut self.selection)
        });
    }

    fn keep_view(&mut self, ui: &mut Ui, player: &mut Player) {
        let (show, shot) = (player.show.clone(), player.plan().from);
        let Some(knob) = show
            .scene(shot.cue)
            .knobs
            .iter()
            .find(|knob| knob.group == "camera" && knob.name == "position")
        else {
            return;
        };
        let position = render::stance(show.scene(shot.cue), shot.clock, player.touch.hand().orbit)
            .as_dvec3()
            .extend(0.0);
        ui.horizontal(|ui| {
            ui.colored_label(FAINT, "Keep this view");
            let [fixed, keyed, back] =
                ["as the camera", "as a key", "No"].map(|label| ui.button(label).clicked());
            if fixed || keyed {
                self.editor
                    .set_knob(knob, position, keyed.then_some(shot.clock));
            }
            if fixed || keyed || back {
                player.touch.reset_orbit();
            }
        });
    }
}
