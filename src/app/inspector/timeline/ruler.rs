//! The ruler with its playhead, and the choice of its unit and of the tempo.

use egui::{Align2, DragValue, FontId, Painter, Rect, Sense, Shape, Stroke, Ui, pos2};

use super::axis::Axis;
use crate::anim::{STEP, STEPS_PER_SECOND};
use crate::app::inspector::drafts::spelling;
use crate::app::inspector::editing::Editing;
use crate::app::inspector::grid::{Grid, Unit};
use crate::app::inspector::widgets::popup;
use crate::app::theme::{ACCENT, FAINT};
use crate::show::{Spot, Tempo};

const UNITS: [(Unit, &str); 3] = [
    (Unit::Seconds, "Seconds"),
    (Unit::Frames, "Frames"),
    (Unit::Bars, "Bars"),
];
const RATES: [f64; 5] = [24.0, 25.0, 30.0, 50.0, STEPS_PER_SECOND];
const USUAL_TEMPO: f64 = 120.0;

#[derive(Default)]
pub struct Ruler {
    /// With none, it counts bars if there is a tempo.
    unit: Option<Unit>,
    frames_per_second: Option<f64>,
}

impl Ruler {
    pub fn grid(&self, tempo: Option<Tempo>) -> Grid {
        let unit = match (self.unit.unwrap_or(Unit::Bars), tempo) {
            (Unit::Bars, None) => Unit::Seconds,
            (unit, _) => unit,
        };
        Grid {
            unit,
            tempo,
            frames_per_second: self.frames_per_second.unwrap_or(STEPS_PER_SECOND),
            ..Grid::default()
        }
    }

    pub fn choose_unit(&mut self, ui: &mut Ui, grid: Grid) {
        let (_, name) = UNITS[grid.unit as usize];
        popup(&ui.button(name).accessible_name("unit"), |ui| {
            for (unit, name) in UNITS {
                let button = egui::Button::selectable(unit == grid.unit, name);
                let button = ui.add_enabled(unit != Unit::Bars || grid.tempo.is_some(), button);
                if button
                    .on_disabled_hover_text("Give it a tempo first")
                    .clicked()
                {
                    self.unit = Some(unit);
                    ui.close();
                }
            }
            ui.separator();
            ui.colored_label(FAINT, "Frames a second to snap to");
            ui.horizontal(|ui| {
                for rate in RATES {
                    let is_chosen = rate == grid.frames_per_second;
                    if ui.selectable_label(is_chosen, rate.to_string()).clicked() {
                        self.frames_per_second = Some(rate);
                    }
                }
            });
            None::<()>
        });
    }
}

/// It is changed where it is written. A new one goes into the show.
pub fn edit_tempo(ui: &mut Ui, editing: &mut Editing<'_>) {
    let show = editing.show;
    let files = [
        Some(&show.file),
        Some(&show.cue_file),
        show.texts.get(&editing.scene.path),
    ];
    let mut spots = files
        .into_iter()
        .flatten()
        .map(|file| Spot::top_of(file).key("tempo"));
    let editor = &mut *editing.editor;
    let written = spots.find_map(|spot| Some((editor.node(&spot)?, spot)));
    let of_show = Spot::top_of(&show.file).key("tempo");
    let Some(tempo) = editing.grid.tempo else {
        if ui.button("Set a tempo").clicked() {
            editor.set(&of_show, &spelling::number(USUAL_TEMPO));
        }
        return;
    };
    let spot = match written {
        Some((node, spot)) if node.get("bpm").is_some() => spot.key("bpm"),
        Some((_, spot)) => spot,
        None => of_show,
    };
    let drafted = editor.read(&spot, |node| node.number().ok());
    let mut bpm = drafted.unwrap_or(tempo.bpm);
    let field = DragValue::new(&mut bpm)
        .range(10.0..=600.0)
        .clamp_existing_to_range(false)
        .speed(1.0)
        .custom_formatter(|bpm, _| spelling::number(bpm))
        .suffix(" bpm")
        .update_while_editing(false);
    if ui.add(field).accessible_name("tempo").changed() {
        editor.set(&spot, &spelling::number(bpm));
    }
}

/// A press in it goes to that time.
pub fn show(ui: &Ui, rect: Rect, axis: Axis, span: f64, editing: &mut Editing<'_>) {
    let grid = editing.grid;
    let painter = ui.painter_at(rect);
    let foot = rect.bottom() - 1.0;
    for time in axis.marks(grid.origin(), grid.mark_spacing()) {
        let stroke = Stroke::new(1.0, FAINT.gamma_multiply(0.5));
        painter.vline(axis.x(time), foot - 3.0..=foot, stroke);
    }
    for time in axis.marks(grid.origin(), grid.number_spacing()) {
        let x = axis.x(time);
        painter.vline(x, foot - 12.0..=foot, Stroke::new(1.0, FAINT));
        let (at, font) = (pos2(x + 4.0, foot - 4.0), FontId::proportional(10.5));
        painter.text(at, Align2::LEFT_BOTTOM, grid.label(time), font, FAINT);
    }
    if let Some(stretch) = &editing.player.repeat {
        let across = axis.x(stretch.start)..=axis.x(stretch.end);
        painter.hline(across, foot, Stroke::new(2.0, ACCENT));
    }
    let response = ui.interact(rect, ui.scope_id().with("ruler"), Sense::click_and_drag());
    if let Some(pointer) = response.accessible_name("timeline").interact_pointer_pos()
        && ui.input(|input| input.pointer.primary_down())
    {
        scrub(axis.time_at(pointer.x), span, editing);
    }
}

pub fn scrub(time: f64, span: f64, editing: &mut Editing<'_>) {
    let time = editing.grid.snap(time);
    editing.go_to(time.clamp(0.0, (span - STEP).max(0.0)));
}

pub fn playhead(painter: &Painter, rect: Rect, x: f32) {
    let top = rect.top();
    let head = vec![pos2(x - 6.0, top), pos2(x + 6.0, top), pos2(x, top + 9.0)];
    painter.add(Shape::convex_polygon(head, ACCENT, Stroke::NONE));
    playhead_line(painter, rect, x);
}

pub fn playhead_line(painter: &Painter, rect: Rect, x: f32) {
    painter.vline(x, rect.y_range(), Stroke::new(1.5, ACCENT));
}
