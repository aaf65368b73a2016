//! The panel's pages.

use egui::{ScrollArea, Ui, UiBuilder};
use glam::UVec2;

use super::inside::Inside;
use super::signals::SignalsPage;
use super::{header, knobs};
use crate::app::inspector::drafts::cues;
use crate::app::inspector::editing::{Editing, Page};
use crate::app::theme::FAINT;
use crate::module::Kind;
use crate::show::{Spot, StackSpot};

const PAGES: [(Page, &str); 5] = [
    (Page::Scene, "Scene"),
    (Page::Transition, "Transition"),
    (Page::Overlays, "Overlays"),
    (Page::Signals, "Signals"),
    (Page::Inside, "Inside"),
];

#[derive(Default)]
pub struct Side {
    pub inside: Inside,
    pub signals: SignalsPage,
}

impl Side {
    pub fn show(&mut self, ui: &mut Ui, editing: &mut Editing<'_>, scene_size: UVec2) {
        // A number with many digits must not widen the panel.
        let room = ui.available_rect_before_wrap();
        ui.advance_cursor_after_rect(room);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(room));
        let cue_name = editing.show.cue_name(editing.shot.cue);
        header::show(ui, cue_name, editing.editor);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for (page, name) in PAGES {
                ui.selectable_value(&mut editing.selection.page, page, name);
            }
        });
        ui.separator();
        let page = editing.selection.page;
        let area = ScrollArea::vertical()
            .id_salt(page)
            .min_scrolled_height(0.0)
            .auto_shrink(false);
        area.show(ui, |ui| match page {
            Page::Inside => self.inside.show(ui, editing.scene, scene_size),
            _ => drop(ui.add_enabled_ui(editing.is_editable, |ui| self.values(ui, editing))),
        });
    }

    fn values(&mut self, ui: &mut Ui, editing: &mut Editing<'_>) {
        let page = editing.selection.page;
        let lists = Vec::from_iter(editing.lists.iter().filter(|list| list.page == page));
        let of_overlays = overlay_stacks(editing);
        let stacks = match page {
            Page::Scene => vec![editing.scene.stacks.as_slice()],
            Page::Overlays => of_overlays.chunks(1).collect(),
            _ => Vec::new(),
        };
        if page == Page::Signals {
            let signals = &editing.of_scene().signals;
            self.signals
                .show(ui, signals, editing.player, editing.editor);
        } else if page == Page::Transition && lists[0].knobs.is_empty() {
            let said = "This cue ends in a cut. Choose a transition above the timeline.";
            ui.colored_label(FAINT, said);
        } else if page == Page::Overlays && editing.show.lone {
            ui.colored_label(FAINT, "Overlays belong to a show, and this is one scene.");
            return;
        }
        for (index, list) in lists.into_iter().enumerate() {
            let stacks = stacks.get(index).copied().unwrap_or_default();
            // A drag must not go on in the next cue's control.
            let cue = (page != Page::Scene).then_some(list.signals.shot.cue);
            let id = (index, cue, &editing.scene.path);
            ui.push_id(id, |ui| knobs::show(ui, list, stacks, editing));
        }
    }
}

/// The cue's, and the show's.
fn overlay_stacks(editing: &Editing<'_>) -> [StackSpot; 2] {
    let show = editing.show;
    let cue = editing.shot.cue;
    let of_show = show.overlays_over(cue).map_or(&[][..], |it| &it.knobs);
    // They may be written in an included file.
    let written = of_show.iter().find(|knob| knob.is_under("overlay"));
    let top = Spot::top_of(written.map_or(&show.file, |knob| &knob.spot.file));
    let groups = [
        ("this cue's overlays", cues::spot(show, cue)),
        ("overlays", top),
    ];
    groups.map(|(group, holder)| StackSpot {
        group: group.into(),
        kind: Kind::Post,
        is_single: false,
        spot: holder.key("overlay"),
    })
}
