//! The cues and their transitions to scale, with each scene's name over its shots. Their edges
//! retime them, and a drag moves them.

use std::ops::Range;

use egui::{
    Align2, Color32, CursorIcon, FontId, Painter, Rangef, Rect, Response, Sense, Stroke, Ui, vec2,
};

use super::axis::Axis;
use super::ruler;
use super::timing::{self, Stretch};
use crate::app::inspector::drafts::cues;
use crate::app::inspector::editing::Editing;
use crate::app::inspector::widgets::curves;
use crate::app::theme::{ACCENT, FAINT, TEAL, TEXT};
use crate::director::Timeline;
use crate::files;
use crate::files::toml_tree::Node;

const BAND_HEIGHT: f32 = 16.0;
const BAND: Color32 = Color32::from_rgb(0x25, 0x29, 0x42);
const OTHER_CUE: Color32 = Color32::from_rgb(0x30, 0x36, 0x56);
const CUE_OFF_THE_LAP: Color32 = Color32::from_rgb(0x23, 0x27, 0x3e);
const CURRENT_CUE: Color32 = Color32::from_rgb(0x47, 0x50, 0x7e);

#[derive(Default)]
pub struct Strip {
    /// What was written for the edge that is being dragged, when that began.
    dragged_from: Option<Node>,
}

impl Strip {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        axis: Axis,
        span: f64,
        editing: &mut Editing<'_>,
    ) {
        let mut ui = ui.new_child(egui::UiBuilder::new().id_salt("strip").max_rect(rect));
        ui.shrink_clip_rect(rect);
        let (band, bars) = rect.split_top_bottom_at_y(rect.top() + BAND_HEIGHT);
        let lane = Lane {
            ui: &ui,
            painter: ui.painter_at(rect),
            band: band.y_range().shrink(1.0),
            bars: bars.y_range().shrink(1.0),
            axis,
            span,
            timeline: &editing.show.timeline,
        };
        let is_in_view = |cue: &usize| {
            let Range { start, end } = lane.times(*cue);
            end >= axis.start && start <= axis.end()
        };
        let order = lane.timeline.placed_cues();
        let is_next_shot =
            |a: &usize, b: &usize| *b == a + 1 && lane.timeline.script.keeps_set(*a, *b);
        for shots in order.chunk_by(is_next_shot) {
            if shots.iter().any(is_in_view) {
                lane.scene(shots[0]..shots[0] + shots.len(), editing);
            }
        }
        for cue in order.iter().copied().filter(is_in_view) {
            lane.cue(cue, editing);
        }
        for cue in order.iter().copied().filter(is_in_view) {
            if editing.is_editable && lane.timeline.next(cue).is_some() {
                self.edges(&lane, cue, editing);
            }
        }
    }

    fn edges(&mut self, lane: &Lane<'_>, cue: usize, editing: &mut Editing<'_>) {
        let start = lane.timeline.start(cue);
        let leaves = start + lane.timeline.script.cues[cue].hold;
        let mut stretches = vec![(Stretch::Hold, "hold", start..leaves)];
        if editing.show.transition_name(cue).is_some() {
            stretches.push((
                Stretch::Transition,
                "transition",
                leaves..lane.timeline.end(cue),
            ));
        }
        for (stretch, name, times) in stretches {
            let edge = lane.edge(&format!("end of {name} {}", cue + 1), times.end);
            if edge.drag_started() {
                self.dragged_from = stretch.written(cue, editing);
            }
            let written = self.dragged_from.as_ref();
            let follows_a_signal = written.is_some_and(|node| node.table().is_ok());
            if let Some(pointer) = edge.interact_pointer_pos()
                && edge.drag_delta().x != 0.0
                && !follows_a_signal
            {
                let length = lane.axis.time_at(pointer.x) - times.start;
                let length = editing
                    .grid
                    .snap_like(written, length, times.start)
                    .max(0.0);
                let length = timing::grid_for_writing(editing).spell(written, length);
                stretch.set(cue, &length, editing);
            }
        }
    }
}

struct Lane<'a> {
    ui: &'a Ui,
    painter: Painter,
    /// Where the scenes' names lie, and the cues.
    band: Rangef,
    bars: Rangef,
    axis: Axis,
    span: f64,
    timeline: &'a Timeline,
}

impl Lane<'_> {
    /// A last cue that stays for ever reaches to the end.
    fn times(&self, cue: usize) -> Range<f64> {
        let stays = self.timeline.next(cue).is_none() && cue == self.timeline.last_placed();
        let end = if stays {
            self.span
        } else {
            self.timeline.end(cue)
        };
        self.timeline.start(cue)..end
    }

    fn bar(&self, times: Range<f64>, down: Rangef) -> Rect {
        let rect = self.axis.rect(times, down);
        rect.shrink2(vec2((rect.width() / 4.0).min(1.0), 0.0))
    }

    /// It stays in view while its bar does.
    fn label(&self, bar: Rect, text: &str, size: f32, color: Color32) {
        let bar = bar.intersect(self.painter.clip_rect());
        if bar.width() > 16.0 {
            let at = bar.left_center() + vec2(6.0, 0.0);
            let painter = self.painter.with_clip_rect(bar);
            painter.text(
                at,
                Align2::LEFT_CENTER,
                text,
                FontId::proportional(size),
                color,
            );
        }
    }

    fn scene(&self, shots: Range<usize>, editing: &mut Editing<'_>) {
        let first = shots.start;
        let band = self.bar(
            self.times(first).start..self.times(shots.end - 1).end,
            self.band,
        );
        let mut name = files::stem(&editing.show.cues[first].scene_path);
        if !self.timeline.is_on_lap(first) {
            name += "  ·  off the lap";
        }
        let is_current = shots.contains(&editing.plan.from.cue);
        self.painter.rect_filled(band, 3.0, BAND);
        self.label(band, &name, 11.0, if is_current { TEXT } else { FAINT });
        self.grab(band, &format!("scene of cue {}", first + 1), shots, editing);
    }

    fn cue(&self, cue: usize, editing: &mut Editing<'_>) {
        let written = &self.timeline.script.cues[cue];
        let times = self.times(cue);
        let leaves = match written.next {
            Some(_) => times.start + written.hold,
            None => times.end,
        };
        let color = if cue == editing.plan.from.cue {
            CURRENT_CUE
        } else if self.timeline.is_on_lap(cue) {
            OTHER_CUE
        } else {
            CUE_OFF_THE_LAP
        };
        let hold = self.bar(times.start..leaves, self.bars);
        self.painter.rect_filled(hold, 4.0, color);
        self.label(hold, &shot_name(cue, editing), 12.5, TEXT);
        let transition = self.bar(leaves..times.end, self.bars);
        if transition.width() > 2.0 {
            self.painter.rect_filled(transition, 4.0, TEAL);
            let inside = transition.shrink2(vec2(transition.width().min(12.0) / 4.0, 5.0));
            curves::plot(self.ui, inside, Color32::WHITE, |share| {
                written.transition.ease.apply(share)
            });
        }
        let whole = self.bar(times, self.bars);
        self.grab(whole, &format!("cue {}", cue + 1), cue..cue + 1, editing);
    }

    /// A click goes to that time, and a drag moves the cues.
    fn grab(&self, rect: Rect, name: &str, moved: Range<usize>, editing: &mut Editing<'_>) {
        let response =
            self.ui
                .interact(rect, self.ui.scope_id().with(name), Sense::click_and_drag());
        let response = response.accessible_name(name);
        let Some(pointer) = response.interact_pointer_pos() else {
            return;
        };
        let time = self.axis.time_at(pointer.x);
        if response.clicked() {
            ruler::scrub(time, self.span, editing);
        }
        let button = egui::PointerButton::Primary;
        let is_dropped = response.drag_stopped_by(button);
        if !editing.is_editable || !(is_dropped || response.dragged_by(button)) {
            return;
        }
        self.ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        let (before, at) = self.gap_nearest(time, &moved);
        if (moved.start..=moved.end).contains(&before) {
            return;
        }
        let over_all = self
            .ui
            .ctx()
            .layer_painter(egui::LayerId::new(egui::Order::Foreground, response.id));
        over_all.rect_filled(
            rect.intersect(self.painter.clip_rect()),
            4.0,
            ACCENT.gamma_multiply(0.2),
        );
        over_all.vline(
            self.axis.x(at),
            self.band.min..=self.bars.max,
            Stroke::new(3.0, ACCENT),
        );
        if is_dropped {
            let show = editing.show;
            let spot = cues::spot(show, moved.start);
            let length = self.timeline.end(moved.end - 1) - self.timeline.start(moved.start);
            let start = if before < moved.start {
                at
            } else {
                at - length
            };
            editing.editor.seek_once_loaded = Some(start.max(0.0));
            if editing.editor.node(&spot.key("next")).is_some() {
                editing.editor.note =
                    Some("It has moved in the file, and still leads to the same cue".into());
            }
            editing
                .editor
                .rearrange(&spot, |text, _| cues::reorder(text, show, moved, before));
        }
    }

    /// The number of the cue that a drop at a time would come before, and the time of that gap.
    /// Only a shot of the same scene can come between two shots.
    fn gap_nearest(&self, time: f64, moved: &Range<usize>) -> (usize, f64) {
        let last = self.timeline.last_placed();
        let cues = &self.timeline.script.cues;
        let is_open =
            |cue: &&usize| !cues[**cue].continues || cues[**cue].scene == cues[moved.start].scene;
        let starts = self
            .timeline
            .placed_cues()
            .iter()
            .filter(is_open)
            .map(|cue| (*cue, self.timeline.start(*cue)));
        let end = (last + 1, self.times(last).end);
        let nearer = |a: (usize, f64), b: (usize, f64)| {
            if (b.1 - time).abs() < (a.1 - time).abs() {
                b
            } else {
                a
            }
        };
        starts.fold(end, nearer)
    }

    fn edge(&self, name: &str, time: f64) -> Response {
        let x = self.axis.x(time);
        let handle = Rect::from_x_y_ranges(x - 4.0..=x + 4.0, self.bars);
        let edge = self
            .ui
            .interact(handle, self.ui.scope_id().with(name), Sense::drag());
        if edge.hovered() || edge.dragged() {
            self.ui.ctx().set_cursor_icon(CursorIcon::ResizeHorizontal);
            self.painter
                .vline(x, self.bars, Stroke::new(2.0, Color32::WHITE));
        }
        edge.accessible_name(name)
    }
}

/// Its own name, or else its camera's, or else its number among its scene's shots.
fn shot_name(cue: usize, editing: &Editing<'_>) -> String {
    let show = editing.show;
    let name = show.cue_name(cue);
    if name != files::stem(&show.cues[cue].scene_path) {
        return name.to_owned();
    }
    let loaded = show.loaded(cue).ok();
    let timeline = &show.timeline;
    let first_shot = timeline.first_shot(cue);
    let goes_on = timeline
        .next(cue)
        .is_some_and(|next| timeline.script.keeps_set(cue, next));
    match loaded.and_then(|it| it.staging.scene.camera_name(it.camera)) {
        Some(camera) => camera.to_owned(),
        None if first_shot == cue && !goes_on => name.to_owned(),
        None => format!("shot {}", cue.abs_diff(first_shot) + 1),
    }
}
