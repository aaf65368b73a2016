//! The dope sheet: which rows it has, and what clicks and drags do in them.

use egui::{PointerButton, Pos2, Rect, Response, ScrollArea, Sense, Stroke, StrokeKind, Ui, vec2};

use super::axis::Axis;
use super::key_bar::KeyBar;
use super::key_drag::Drag;
use super::keys::{self, Key, Selected};
use super::table::{ROW_HEIGHT, Table, draw_ground, draw_row};
use crate::app::inspector::editing::Editing;
use crate::app::theme::{ACCENT, FAINT};

enum Gesture {
    Keys(Drag),
    /// With the keys that were selected before it.
    Box(Selected),
}

#[derive(Default)]
pub struct Sheet {
    shows_whole_cue: bool,
    bar: KeyBar,
    /// With the place that it began at.
    gesture: Option<(Pos2, Gesture)>,
}

impl Sheet {
    pub fn choose_rows(&mut self, ui: &mut Ui) {
        ui.colored_label(FAINT, "Keys of");
        ui.selectable_value(&mut self.shows_whole_cue, false, "selection");
        ui.selectable_value(&mut self.shows_whole_cue, true, "cue");
    }

    pub fn show(&mut self, bar: &mut Ui, ui: &mut Ui, axis: Axis, editing: &mut Editing<'_>) {
        let knobs = &editing.scene.knobs;
        let is_in_scene = |group: &String| knobs.iter().any(|knob| knob.group == *group);
        let group = editing.selection.group.clone().filter(is_in_scene);
        let group = group.filter(|_| !self.shows_whole_cue);
        let rows = keys::rows(group.as_deref(), editing);
        self.bar.show(bar, &rows, editing);

        let room = ui.available_size();
        let area = ScrollArea::vertical()
            .auto_shrink(false)
            .min_scrolled_height(0.0);
        area.show(ui, |ui| {
            let height = room.y.max(ROW_HEIGHT * rows.len() as f32);
            let (rect, response) =
                ui.allocate_exact_size(vec2(room.x, height), Sense::click_and_drag());
            let table = Table {
                rows: &rows,
                rect,
                axis,
            };
            draw_ground(ui, table, editing);
            for index in 0..rows.len() {
                draw_row(ui, table, index, &self.bar);
            }
            if editing.is_editable {
                self.click(ui, &response, table, editing);
                self.drag(ui, &response, table, editing);
            }
        });
    }

    fn click(
        &mut self,
        ui: &Ui,
        response: &Response,
        table: Table<'_, '_>,
        editing: &mut Editing<'_>,
    ) {
        let Some(at) = response
            .interact_pointer_pos()
            .filter(|_| response.clicked())
        else {
            return;
        };
        let KeyBar {
            selected, current, ..
        } = &mut self.bar;
        if !is_extending(ui) {
            selected.clear();
        }
        let Some(row) = table.row_at(at) else {
            return;
        };
        *current = Some(row.id);
        let time = table.axis.time_at(at.x);
        if let Some((row, key)) = table.key_at(at) {
            selected.toggle(row, key);
            if response.double_clicked() {
                editing.go_to(key.lap_time.max(0.0));
            }
        } else if time < table.axis.start {
            selected.add(row, &row.keys);
        } else if response.double_clicked() {
            let time = row.list.own_time(editing.grid.snap(time));
            let time = time.max(row.list.earliest());
            let time = editing.add_key(row.list, &row.written, time);
            selected.add_new(row.id, time, 0);
        }
    }

    fn drag(
        &mut self,
        ui: &Ui,
        response: &Response,
        table: Table<'_, '_>,
        editing: &mut Editing<'_>,
    ) {
        let origin = ui.input(|input| input.pointer.press_origin());
        if let Some(origin) = origin.filter(|_| response.drag_started_by(PointerButton::Primary)) {
            self.gesture = Some((origin, self.begin(ui, origin, table, editing)));
        }
        self.gesture.take_if(|_| !response.dragged());
        let (Some((origin, gesture)), Some(at)) =
            (&mut self.gesture, response.interact_pointer_pos())
        else {
            return;
        };
        let selected = &mut self.bar.selected;
        match gesture {
            Gesture::Keys(drag) => {
                let by = f64::from(at.x - origin.x) * table.axis.seconds_per_pixel();
                drag.go_on(by, selected, editing);
            }
            Gesture::Box(before) => {
                let area = Rect::from_two_pos(*origin, at);
                let (fill, edge) = (ACCENT.gamma_multiply(0.1), Stroke::new(1.0, ACCENT));
                ui.painter().rect(area, 0.0, fill, edge, StrokeKind::Inside);
                *selected = before.clone();
                for (index, row) in table.rows.iter().enumerate() {
                    let is_within = |key: &&Key| area.expand(4.0).contains(table.place(index, key));
                    selected.add(row, row.keys.iter().filter(is_within));
                }
            }
        }
    }

    /// A key that is not selected becomes so as it is taken.
    fn begin(
        &mut self,
        ui: &Ui,
        at: Pos2,
        table: Table<'_, '_>,
        editing: &mut Editing<'_>,
    ) -> Gesture {
        let selected = &mut self.bar.selected;
        let taken = table.key_at(at);
        if !is_extending(ui) && !taken.is_some_and(|(row, key)| selected.has(row, key)) {
            selected.clear();
        }
        let Some((row, key)) = taken else {
            return Gesture::Box(selected.clone());
        };
        selected.add(row, [key]);
        self.bar.current = Some(row.id);
        editing.player.paused = true;
        Gesture::Keys(Drag::start(row, key, selected, table.rows, editing.grid))
    }
}

fn is_extending(ui: &Ui) -> bool {
    ui.input(|input| input.modifiers.shift || input.modifiers.command)
}
