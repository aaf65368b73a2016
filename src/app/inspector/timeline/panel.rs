//! Lays the timeline out: a bar of fields, and lanes that each have a heading at their left.

use egui::{Align, Layout, Rangef, Rect, Ui, UiBuilder};

use super::axis::View;
use super::ruler::{self, Ruler};
use super::sheet::Sheet;
use super::strip::Strip;
use super::timing::Fields;
use super::waveforms::{self, Waveforms};
use super::{links, shots, transport};
use crate::app::inspector::editing::Editing;
use crate::app::inspector::grid::Grid;
use crate::app::inspector::shortcuts::Shortcut;
use crate::director::{FramePlan, Timeline};
use crate::show::Tempo;

const RULER_HEIGHT: f32 = 22.0;
const STRIP_HEIGHT: f32 = 42.0;
const LINKS_HEIGHT: f32 = 18.0;
const SOUND_HEIGHT: f32 = 24.0;
const KEY_BAR_HEIGHT: f32 = 26.0;

#[derive(Default)]
pub struct TimelinePanel {
    fields: Fields,
    view: View,
    ruler: Ruler,
    strip: Strip,
    waveforms: Waveforms,
    sheet: Sheet,
    /// As it was last drawn.
    seconds_per_pixel: Option<f64>,
}

/// Hands out the panel's room from the top down.
struct Lanes {
    left: Rect,
    /// Where the times lie.
    across: Rangef,
}

impl Lanes {
    fn next(&mut self, height: f32) -> Rect {
        let (lane, left) = self.left.split_top_bottom_at_y(self.left.top() + height);
        self.left = left;
        Rect::from_x_y_ranges(self.across, lane.y_range())
    }

    fn heading(&self, ui: &mut Ui, lane: Rect, name: &str) -> Ui {
        row_in(
            ui,
            lane.with_min_x(self.left.left())
                .with_max_x(lane.left() - 8.0),
            name,
        )
    }
}

fn row_in(ui: &mut Ui, rect: Rect, name: &str) -> Ui {
    let builder = UiBuilder::new().id_salt(name).max_rect(rect);
    let mut row = ui.new_child(builder.layout(Layout::left_to_right(Align::Center)));
    row.spacing_mut().item_spacing.x = 4.0;
    row
}

impl TimelinePanel {
    pub fn grid(&self, ui: &Ui, tempo: Option<Tempo>) -> Grid {
        let grid = self.ruler.grid(tempo);
        Grid {
            seconds_per_pixel: self.seconds_per_pixel.unwrap_or(grid.seconds_per_pixel),
            is_free: ui.input(|input| input.modifiers.alt),
            ..grid
        }
    }

    pub fn show(&mut self, ui: &mut Ui, editing: &mut Editing<'_>) {
        ui.horizontal_wrapped(|ui| {
            transport::show(ui, editing.player, editing.grid);
            if !editing.show.lone {
                self.fields.show(ui, editing);
            }
        });
        let room = ui.available_rect_before_wrap();
        ui.advance_cursor_after_rect(room);
        let heading_width = (0.16 * room.width()).clamp(200.0, 300.0);
        let mut lanes = Lanes {
            left: room,
            across: Rangef::new(room.left() + heading_width, room.right() - 4.0),
        };
        let span = span(&editing.show.timeline, editing.plan);
        if editing.shortcut == Some(Shortcut::Fit) {
            self.view.show_all();
        }
        if !editing.player.paused {
            self.view.follow(editing.plan.lap.time);
        }
        let axis = self.view.axis(ui, lanes.across, span);
        self.seconds_per_pixel = Some(axis.seconds_per_pixel());
        editing.grid.seconds_per_pixel = axis.seconds_per_pixel();

        let ruler = lanes.next(RULER_HEIGHT);
        self.ruler_heading(&mut lanes.heading(ui, ruler, "ruler"), editing);
        ruler::show(ui, ruler, axis, span, editing);
        let strip = lanes.next(STRIP_HEIGHT);
        shots::buttons(&mut lanes.heading(ui, strip, "cues"), editing);
        self.strip.show(ui, strip, axis, span, editing);
        if links::are_any(&editing.show.timeline) {
            links::show(ui, lanes.next(LINKS_HEIGHT), axis, editing);
        }
        if editing.show.has_sound() {
            let lane = lanes.next(SOUND_HEIGHT);
            waveforms::heading(&mut lanes.heading(ui, lane, "sound"), editing);
            self.waveforms.show(ui, lane, axis, editing);
        }
        let cues = ruler.with_max_y(lanes.left.top());

        let key_bar = lanes.next(KEY_BAR_HEIGHT);
        self.sheet
            .choose_rows(&mut lanes.heading(ui, key_bar, "rows"));
        let mut bar = row_in(ui, key_bar, "keys");
        let mut rows = ui.new_child(UiBuilder::new().id_salt("sheet").max_rect(lanes.left));
        self.sheet.show(&mut bar, &mut rows, axis, editing);

        let keys = Rect::from_x_y_ranges(lanes.across, lanes.left.y_range());
        let x = axis.x(editing.plan.lap.time);
        if lanes.across.expand(1.0).contains(x) {
            ruler::playhead(ui.painter(), cues, x);
            ruler::playhead_line(ui.painter(), keys, x);
        }
        self.view.steer(ui, axis, cues.union(keys), keys);
    }

    fn ruler_heading(&mut self, ui: &mut Ui, editing: &mut Editing<'_>) {
        self.ruler.choose_unit(ui, editing.grid);
        ui.add_enabled_ui(editing.is_editable, |ui| ruler::edit_tempo(ui, editing));
        let fit = ui.add_enabled(!self.view.is_whole(), egui::Button::new("Fit"));
        if fit.on_hover_text("Show all the cues (Home)").clicked() {
            self.view.show_all();
        }
    }
}

/// A last cue that leads nowhere goes on for ever, so the timeline grows with the time.
fn span(timeline: &Timeline, plan: FramePlan) -> f64 {
    let last = timeline.last_placed();
    if timeline.next(last).is_some() {
        return timeline.span();
    }
    let time = if plan.from.cue == last {
        plan.lap.time
    } else {
        0.0
    };
    let next_ten = ((time / 10.0).floor() + 1.0) * 10.0;
    timeline.span().max(next_ten)
}
