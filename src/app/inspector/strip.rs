//! The timeline's strip: cues and transitions to scale, with a playhead to drag and edges that
//! retime.

use std::ops::Range;

use egui::{
    Align2, Color32, CursorIcon, FontId, Painter, Rect, Sense, Shape, Stroke, Ui, pos2, vec2,
};

use super::editor::Editor;
use super::timing::{self, DURATION, HOLD};
use super::{curves, spelling};
use crate::anim::{STEP, STEPS_PER_SECOND};
use crate::app::theme::{ACCENT, FAINT, TEAL, TEXT};
use crate::director::{FramePlan, Timeline};
use crate::player::Player;

const RULER_HEIGHT: f32 = 18.0;
const LANE_HEIGHT: f32 = 34.0;
const OTHER_CUE: Color32 = Color32::from_rgb(0x30, 0x36, 0x56);
const CUE_OFF_THE_LAP: Color32 = Color32::from_rgb(0x23, 0x27, 0x3e);
const CURRENT_CUE: Color32 = Color32::from_rgb(0x47, 0x50, 0x7e);
/// Seconds between the ruler's marks: the least of these that leaves room for the numbers.
const MARK_SPACINGS: [f64; 10] = [0.1, 0.5, 1.0, 2.0, 5.0, 10.0, 30.0, 60.0, 300.0, 1800.0];

#[derive(Default)]
pub struct Strip {
    /// The seconds that it spans, kept while something in it is dragged.
    frozen_span: Option<f64>,
}

impl Strip {
    /// With no editor, the edges cannot be dragged.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        player: &mut Player,
        timeline: &Timeline,
        mut editor: Option<&mut Editor>,
    ) {
        let size = vec2(ui.available_width(), RULER_HEIGHT + LANE_HEIGHT);
        let (rect, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
        let response = response.accessible_name("timeline");
        let span = self
            .frozen_span
            .unwrap_or_else(|| span(timeline, player.plan()));
        let is_pressed = ui.input(|input| input.pointer.any_down());
        self.frozen_span = is_pressed.then_some(span);

        let lane = Lane {
            ui,
            painter: ui.painter_at(rect.expand(6.0)),
            rect: rect.with_min_y(rect.top() + RULER_HEIGHT),
            span,
        };
        lane.ruler();
        let current = player.plan().from.cue;
        for cue in 0..timeline.script.cues.len() {
            lane.cue(player, timeline, cue, current);
            if let Some(editor) = &mut editor
                && timeline.next(cue).is_some()
            {
                lane.edges(player, timeline, cue, editor);
            }
        }
        if let Some(stretch) = &player.repeat {
            let across = lane.x(stretch.start)..=lane.x(stretch.end);
            lane.painter
                .hline(across, rect.bottom() + 3.0, Stroke::new(2.0, ACCENT));
        }
        if let Some(pointer) = response.interact_pointer_pos() {
            let on_frame = (lane.time_at(pointer.x) * STEPS_PER_SECOND).round() / STEPS_PER_SECOND;
            player.paused = true;
            player.repeat = None;
            player.seek(on_frame.clamp(0.0, (span - STEP).max(0.0)));
        }
        lane.playhead(player.plan().lap.time.min(span));
    }
}

/// A last cue that leads nowhere goes on for ever, so its strip grows with the time.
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

/// Where the cues are drawn, under the ruler.
struct Lane<'a> {
    ui: &'a Ui,
    painter: Painter,
    rect: Rect,
    /// Seconds from its left to its right.
    span: f64,
}

impl Lane<'_> {
    fn x(&self, time: f64) -> f32 {
        self.rect.left() + self.rect.width() * (time / self.span) as f32
    }

    fn time_at(&self, x: f32) -> f64 {
        f64::from((x - self.rect.left()) / self.rect.width()) * self.span
    }

    fn bar(&self, times: Range<f64>) -> Rect {
        let across = self.x(times.start) + 1.0..=self.x(times.end) - 1.0;
        Rect::from_x_y_ranges(across, self.rect.y_range())
    }

    fn ruler(&self) {
        let has_room = |spacing: &f64| self.x(*spacing) - self.rect.left() > 48.0;
        let spacing = MARK_SPACINGS
            .into_iter()
            .find(has_room)
            .unwrap_or(self.span / 8.0);
        let foot = self.rect.top() - 2.0;
        let times = (0..).map(|count| f64::from(count) * spacing);
        for time in times.take_while(|time| *time < self.span - spacing / 2.0) {
            let x = self.x(time);
            self.painter
                .vline(x, foot - 4.0..=foot, Stroke::new(1.0, FAINT));
            let font = FontId::proportional(10.5);
            self.painter.text(
                pos2(x + 4.0, foot),
                Align2::LEFT_BOTTOM,
                spelling::number(time),
                font,
                FAINT,
            );
        }
    }

    fn cue(&self, player: &Player, timeline: &Timeline, cue: usize, current: usize) {
        let written = &timeline.script.cues[cue];
        let start = timeline.start(cue);
        let leaves = match written.next {
            None if cue == timeline.last_placed() => self.span,
            _ => start + written.hold,
        };
        let hold = self.bar(start..leaves);
        let color = if cue == current {
            CURRENT_CUE
        } else if timeline.is_on_lap(cue) {
            OTHER_CUE
        } else {
            CUE_OFF_THE_LAP
        };
        self.painter.rect_filled(hold, 4.0, color);
        if hold.width() > 16.0 {
            self.painter.with_clip_rect(hold).text(
                hold.left_center() + vec2(8.0, 0.0),
                Align2::LEFT_CENTER,
                player.show.cue_name(cue),
                FontId::proportional(13.0),
                TEXT,
            );
        }
        let transition = self.bar(leaves..timeline.end(cue));
        if transition.width() > 2.0 {
            self.painter.rect_filled(transition, 4.0, TEAL);
            let inside = transition.shrink2(vec2(transition.width().min(12.0) / 4.0, 7.0));
            curves::plot(self.ui, inside, Color32::WHITE, |share| {
                written.transition.ease.apply(share)
            });
        }
    }

    fn edges(&self, player: &Player, timeline: &Timeline, cue: usize, editor: &mut Editor) {
        let file = &player.show.cue_file.path;
        let start = timeline.start(cue);
        let leaves = start + timeline.script.cues[cue].hold;
        if let Some(hold) = self.drag_end(&format!("end of hold {}", cue + 1), start..leaves) {
            editor.set_number(file, &timing::address(cue, HOLD), hold);
        }
        if player.show.transition_name(cue).is_none() {
            return;
        }
        let name = format!("end of transition {}", cue + 1);
        if let Some(duration) = self.drag_end(&name, leaves..timeline.end(cue)) {
            editor.set_number(file, &timing::address(cue, DURATION), duration);
        }
    }

    /// The new length of a stretch whose end is being dragged, to a twentieth of a second.
    fn drag_end(&self, name: &str, stretch: Range<f64>) -> Option<f64> {
        let x = self.x(stretch.end);
        let handle = Rect::from_x_y_ranges(x - 4.0..=x + 4.0, self.rect.y_range());
        let id = self.ui.scope_id().with(name);
        let edge = self
            .ui
            .interact(handle, id, Sense::drag())
            .accessible_name(name);
        if edge.hovered() || edge.dragged() {
            self.ui.ctx().set_cursor_icon(CursorIcon::ResizeHorizontal);
            self.painter
                .vline(x, self.rect.y_range(), Stroke::new(2.0, Color32::WHITE));
        }
        if edge.drag_delta().x == 0.0 {
            return None;
        }
        let length = self.time_at(edge.interact_pointer_pos()?.x) - stretch.start;
        Some((length.max(0.0) * 20.0).round() / 20.0)
    }

    fn playhead(&self, time: f64) {
        let x = self.x(time);
        let top = self.rect.top() - RULER_HEIGHT;
        self.painter
            .vline(x, top + 6.0..=self.rect.bottom(), Stroke::new(2.0, ACCENT));
        let head = vec![pos2(x - 6.0, top), pos2(x + 6.0, top), pos2(x, top + 9.0)];
        self.painter
            .add(Shape::convex_polygon(head, ACCENT, Stroke::NONE));
    }
}
