//! Where the dope sheet's rows and keys lie, and how they are drawn.

use egui::{Align2, Color32, FontId, Pos2, Rangef, Rect, Sense, Stroke, Ui, pos2, vec2};

use super::axis::Axis;
use super::key_bar::KeyBar;
use super::keys::{Key, Row};
use crate::app::inspector::editing::Editing;
use crate::app::inspector::widgets::curves;
use crate::app::names::name_place;
use crate::app::theme::{ACCENT, FAINT, TEAL, TEXT, WELL};
use crate::module::ParamType;

pub const ROW_HEIGHT: f32 = 19.0;
/// Pixels from a key within which a press takes it.
const REACH: f32 = 7.0;
const MOST_REPEATS: usize = 100;

#[derive(Clone, Copy)]
pub struct Table<'r, 'a> {
    pub rows: &'r [Row<'a>],
    /// With the names.
    pub rect: Rect,
    pub axis: Axis,
}

impl<'r, 'a> Table<'r, 'a> {
    fn down(self, index: usize) -> Rangef {
        let top = self.rect.top() + ROW_HEIGHT * index as f32;
        Rangef::new(top, top + ROW_HEIGHT)
    }

    pub fn place(self, index: usize, key: &Key) -> Pos2 {
        pos2(self.axis.x(key.lap_time), self.down(index).center())
    }

    pub fn row_at(self, at: Pos2) -> Option<&'r Row<'a>> {
        self.rows
            .get(((at.y - self.rect.top()) / ROW_HEIGHT) as usize)
    }

    pub fn key_at(self, at: Pos2) -> Option<(&'r Row<'a>, &'r Key)> {
        let row = self
            .row_at(at)
            .filter(|_| at.x > self.axis.across.min - REACH)?;
        let distance = |key: &&Key| (self.axis.x(key.lap_time) - at.x).abs();
        let nearest = row
            .keys
            .iter()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        (distance(&nearest) <= REACH).then_some((row, nearest))
    }
}

pub fn draw_row(ui: &mut Ui, table: Table<'_, '_>, index: usize, bar: &KeyBar) {
    let Table { axis, .. } = table;
    let row = &table.rows[index];
    let lane = Rect::from_x_y_ranges(axis.across, table.down(index));
    if !ui.is_rect_visible(lane) {
        return;
    }
    let name = row.name();
    let heading = lane
        .with_min_x(table.rect.left())
        .with_max_x(lane.left() - REACH);
    let color = if bar.current == Some(row.id) {
        ACCENT
    } else {
        TEXT
    };
    draw_name(ui, heading, row, color);
    name_place(ui, lane, &format!("{name} row"));

    let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(lane));
    let with_ends = ui
        .clip_rect()
        .intersect(lane.expand2(vec2(REACH - 1.0, 0.0)));
    ui.shrink_clip_rect(lane);
    let rule = Stroke::new(1.0, Color32::from_white_alpha(7));
    ui.painter().hline(lane.x_range(), lane.bottom(), rule);
    draw_curve(&ui, row, lane, axis);
    draw_repeats(&ui, row, lane, axis);
    ui.set_clip_rect(with_ends);
    let mut last_x = f32::MIN;
    for (number, key) in row.keys.iter().enumerate() {
        let at = table.place(index, key);
        if at.x - last_x >= 1.0 && ui.clip_rect().contains(at) {
            last_x = at.x;
            let color = if bar.selected.has(row, key) {
                ACCENT
            } else {
                TEXT
            };
            curves::diamond(&ui, at, 5.0, color, WELL);
            let rect = Rect::from_center_size(at, vec2(10.0, 10.0));
            name_place(&ui, rect, &format!("{name} key {}", number + 1));
        }
    }
}

/// The current cue's stretch is lighter than the rest.
pub fn draw_ground(ui: &Ui, table: Table<'_, '_>, editing: &Editing<'_>) {
    let Table { axis, rect, rows } = table;
    let lanes = Rect::from_x_y_ranges(axis.across, rect.y_range());
    let painter = ui.painter_at(lanes);
    painter.rect_filled(lanes, 0.0, WELL);
    let timeline = &editing.show.timeline;
    let cue = editing.shot.cue;
    let stretch = axis.rect(timeline.start(cue)..timeline.end(cue), lanes.y_range());
    painter.rect_filled(stretch, 0.0, Color32::from_white_alpha(9));
    for time in axis.marks(editing.grid.origin(), editing.grid.number_spacing()) {
        painter.vline(
            axis.x(time),
            lanes.y_range(),
            Stroke::new(1.0, Color32::from_white_alpha(9)),
        );
    }
    if rows.is_empty() {
        let said = "No keys yet. Pick an object and press K, or click the diamond beside a value.";
        let at = lanes.left_top() + vec2(12.0, 8.0);
        painter.text(
            at,
            Align2::LEFT_TOP,
            said,
            FontId::proportional(12.0),
            FAINT,
        );
    }
}

/// It ends at the lane, so that a long name loses its beginning.
fn draw_name(ui: &Ui, rect: Rect, row: &Row<'_>, color: Color32) {
    let knob = row.written.knob;
    let id = ui.scope_id().with(row.id);
    ui.interact(rect, id, Sense::hover())
        .on_hover_text(row.name());
    let painter = ui.painter_at(rect);
    let font = FontId::proportional(12.0);
    let name = knob.name.replace('_', " ");
    let own = painter.text(
        rect.right_center(),
        Align2::RIGHT_CENTER,
        name,
        font.clone(),
        color,
    );
    let holder = format!("{} {}", knob.group, knob.entry);
    let at = own.left_center() - vec2(6.0, 0.0);
    painter.text(at, Align2::RIGHT_CENTER, holder.trim_end(), font, FAINT);
}

/// Of the component that changes most, or else the colours. It is fainter where a loop repeats it.
fn draw_curve(ui: &Ui, row: &Row<'_>, lane: Rect, axis: Axis) {
    let track = &row.written.track;
    let [first, .., last] = row.keys.as_slice() else {
        return;
    };
    let [least, most] = track.extremes();
    let ranges = most - least;
    let component = ranges.max_position();
    let value_at = |x: f32| track.at(row.list.own_time(axis.time_at(x)));
    let keyed = axis.rect(first.lap_time..last.lap_time, lane.y_range().shrink(3.0));
    let shown = keyed.intersect(lane);
    if matches!(row.written.knob.ty, ParamType::Color(_)) && shown.is_positive() {
        let color_at = |share: f64| value_at(shown.left() + shown.width() * share as f32);
        return curves::gradient(ui, shown.shrink2(vec2(0.0, 3.0)), color_at);
    }
    ui.painter()
        .rect_filled(keyed, 0.0, TEAL.gamma_multiply(0.14));
    let line = |across: Rangef, color: Color32| {
        let point = |x: f32| {
            let share = (value_at(x) - least)[component] / ranges[component].max(1e-12);
            pos2(
                x,
                keyed.bottom() - keyed.height() * share.clamp(-0.2, 1.2) as f32,
            )
        };
        let columns = (across.min as i32..=across.max as i32).step_by(2);
        let points = columns.map(|column| point(column as f32));
        ui.painter().line(points.collect(), Stroke::new(1.3, color));
    };
    if track.looped {
        let start = axis.x(row.list.lap_time(0.0)).max(lane.left());
        line(Rangef::new(start, lane.right()), TEAL.gamma_multiply(0.4));
    }
    line(shown.x_range(), TEAL);
}

/// Where a loop comes round again.
fn draw_repeats(ui: &Ui, row: &Row<'_>, lane: Rect, axis: Axis) {
    let ([first, .., last], true) = (row.keys.as_slice(), row.written.track.looped) else {
        return;
    };
    let length = last.lap_time - first.lap_time;
    if length < 4.0 * axis.seconds_per_pixel() {
        return;
    }
    let later = axis
        .marks(last.lap_time, length)
        .filter(|time| *time > last.lap_time);
    for time in later.take(MOST_REPEATS) {
        let at = pos2(axis.x(time), lane.center().y);
        curves::diamond(ui, at, 3.5, Color32::TRANSPARENT, FAINT);
    }
}
