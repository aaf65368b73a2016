//! The timeline: cues and transitions to scale, with a playhead to drag and edges that retime.

use egui::{
    Align2, Button, Color32, ComboBox, CursorIcon, DragValue, FontId, Rect, RichText, Sense, Shape,
    Stroke, Ui, pos2, vec2,
};

use super::controls;
use super::editor::Editor;
use crate::anim::Ease;
use crate::app::ui::{ACCENT, FAINT, TEAL, TEXT, WELL};
use crate::director::{Timeline, Timing};
use crate::files::toml_tree::{Address, Step};
use crate::player::Player;
use crate::show::Show;

const RULER: f32 = 18.0;
const HOLD: Color32 = Color32::from_rgb(0x30, 0x36, 0x56);
const CURRENT: Color32 = Color32::from_rgb(0x47, 0x50, 0x7e);

#[derive(Default)]
pub struct State {
    /// The seconds that the strip spans, kept while something in it is dragged.
    frozen: Option<f64>,
}

fn address(cue: usize, keys: &[&str]) -> Address {
    [Step::Key("cue".into()), Step::Index(cue)]
        .into_iter()
        .chain(keys.iter().map(|key| Step::Key((*key).into())))
        .collect()
}

const HOLD_KEY: &[&str] = &["hold"];
const DURATION_KEY: &[&str] = &["transition", "duration"];

/// The timeline with the edits that the show has not caught up with yet.
fn edited(show: &Show, editor: &Editor) -> Timeline {
    let timing = |(cue, timing): (usize, &Timing)| {
        let [hold, duration] =
            [(HOLD_KEY, timing.hold), (DURATION_KEY, timing.duration)].map(|(keys, value)| {
                editor
                    .echo(&show.path, &address(cue, keys))
                    .map_or(value, |echo| echo.x)
            });
        Timing {
            hold,
            duration,
            ..*timing
        }
    };
    Timeline::new(
        show.timeline.cues.iter().enumerate().map(timing).collect(),
        show.timeline.looped,
    )
}

impl State {
    pub fn show(&mut self, ui: &mut Ui, player: &mut Player, editor: &mut Editor, editable: bool) {
        let timeline = edited(&player.show, editor);
        ui.horizontal(|ui| {
            transport(ui, player);
            if !player.show.lone {
                ui.separator();
                ui.add_enabled_ui(editable, |ui| timing(ui, player, &timeline, editor));
            }
        });
        self.strip(ui, player, &timeline, editor, editable);
    }

    fn strip(
        &mut self,
        ui: &mut Ui,
        player: &mut Player,
        timeline: &Timeline,
        editor: &mut Editor,
        editable: bool,
    ) {
let show = player.show.clone();
let plan = player.plan();
        let (rect, scrub) = ui.allocate_exact_size(
            vec2(ui.available_width(), RULER + 34.0),
            Sense::click_and_drag(),
        );
        let usual = if timeline.looped {
            timeline.lap()
        } else {
            timeline
                .lap()
                .max(((plan.clock.time / 10.0).floor() + 1.0) * 10.0)
        };
        let span = self.frozen.unwrap_or(usual);
        self.frozen = ui.input(|input| input.pointer.any_down()).then_some(span);
        let x = |time: f64| rect.left() + rect.width() * (time / span) as f32;
        let time_at = |x: f32| f64::from((x - rect.left()) / rect.width()) * span;
let painter = ui.painter_at(rect.expand(6.0));
let lane = rect.with_min_y(rect.top() + RULER);

        let tick = [0.1, 0.5, 1.0, 2.0, 5.0, 10.0, 30.0, 60.0, 300.0, 1800.0]
            .into_iter()
            .find(|tick| x(*tick) - rect.left() > 48.0)
            .unwrap_or(span / 8.0);
        for time in (0..)
            .map(|count| f64::from(count) * tick)
            .take_while(|time| *time < span - tick / 2.0)
        {
            painter.vline(
                x(time),
                lane.top() - 6.0..=lane.top() - 2.0,
                Stroke::new(1.0, FAINT),
            );
            painter.text(
                pos2(x(time) + 4.0, lane.top() - 2.0),
                Align2::LEFT_BOTTOM,
                super::editor::number(time),
                FontId::proportional(10.5),
                FAINT,
            );
        }
        for (cue, timing) in timeline.cues.iter().enumerate() {
            let start = timeline.start(cue);
            let leaves = if timeline.next(cue).is_some() {
                start + timing.hold
            } else {
                span
            };
            let [hold, crossing] =
                [(start, leaves), (leaves, leaves + timing.duration)].map(|(from, to)| {
                    Rect::from_x_y_ranges(x(from) + 1.0..=x(to) - 1.0, lane.y_range())
                });
            painter.rect_filled(hold, 4.0, if cue == plan.from.cue { CURRENT } else { HOLD });
            if hold.width() > 16.0 {
                painter.with_clip_rect(hold).text(
                    hold.left_center() + vec2(8.0, 0.0),
                    Align2::LEFT_CENTER,
                    show.cue_name(cue),
                    FontId::proportional(13.0),
                    TEXT,
                );
            }
            if crossing.width() > 2.0 {
                painter.rect_filled(crossing, 4.0, TEAL);
                controls::plot(
                    ui,
                    crossing.shrink2(vec2(crossing.width().min(12.0) / 4.0, 7.0)),
                    Color32::WHITE,
                    |share| timing.ease.apply(share),
                );
            }
            let edges = [
                (HOLD_KEY, start, leaves),
                (DURATION_KEY, leaves, leaves + timing.duration),
            ];
            for (keys, from, at) in edges.into_iter().take(
                usize::from(editable && timeline.next(cue).is_some())
                    * (1 + usize::from(show.transition_name(cue).is_some())),
            ) {
                let edge = ui.interact(
                    Rect::from_x_y_ranges(x(at) - 4.0..=x(at) + 4.0, lane.y_range()),
                    ui.scope_id().with((cue, keys)),
                    Sense::drag(),
                );
                if edge.hovered() || edge.dragged() {
                    ui.ctx().set_cursor_icon(CursorIcon::ResizeHorizontal);
                    painter.vline(x(at), lane.y_range(), Stroke::new(2.0, Color32::WHITE));
                }
                if let Some(pointer) = edge
                    .interact_pointer_pos()
                    .filter(|_| edge.drag_delta().x != 0.0)
                {
                    editor.set_number(
                        &show.path,
                        &address(cue, keys),
                        ((time_at(pointer.x) - from).max(0.0) * 20.0).round() / 20.0,
                    );
                }
            }
        }
        if let Some(stretch) = &player.repeat {
            painter.hline(
                x(stretch.start)..=x(stretch.end),
                lane.bottom() + 3.0,
                Stroke::new(2.0, ACCENT),
            );
        }
        if let Some(pointer) = scrub.interact_pointer_pos() {
            (player.paused, player.repeat) = (true, None);
            player.seek(
                ((time_at(pointer.x) * 60.0).round() / 60.0)
                    .clamp(0.0, (span - 1.0 / 60.0).max(0.0)),
            );
        }
        let head = x(player.plan().clock.time.min(span));
        painter.vline(
            head,
            rect.top() + 6.0..=rect.bottom(),
            Stroke::new(2.0, ACCENT),
        );
        painter.add(Shape::convex_polygon(
            vec![
                pos2(head - 6.0, rect.top()),
                pos2(head + 6.0, rect.top()),
                pos2(head, rect.top() + 9.0),
            ],
            ACCENT,
            Stroke::NONE,
        ));
    }
}

/// Shows a triangle that points as the sign of `arrow` does, and upright bars at these offsets.
fn icon_button(ui: &mut Ui, arrow: f32, bars: &[f32], tip: &str) -> bool {
    let response = ui
        .add(Button::new("").min_size(vec2(30.0, 20.0)))
        .on_hover_text(tip);
    let center = response.rect.center();
    if arrow != 0.0 {
        ui.painter().add(Shape::convex_polygon(
            [vec2(-4.0, -4.5), vec2(4.0, 0.0), vec2(-4.0, 4.5)]
                .map(|corner| center + corner * arrow)
                .into(),
            TEXT,
            Stroke::NONE,
        ));
    }
    for offset in bars {
        ui.painter().vline(
            center.x + offset,
            center.y - 4.5..=center.y + 4.5,
            Stroke::new(2.0, TEXT),
        );
    }
    response.clicked()
}

fn transport(ui: &mut Ui, player: &mut Player) {
    if icon_button(ui, -1.0, &[-5.0], "One frame back (,)") {
        player.step(-1.0);
    }
    player.paused ^= if player.paused {
        icon_button(ui, 1.2, &[], "Play (Space)")
    } else {
        icon_button(ui, 0.0, &[-2.5, 2.5], "Pause (Space)")
    };
    if icon_button(ui, 1.0, &[5.0], "One frame on (.)") {
        player.step(1.0);
    }
let show = player.show.clone();
let plan = player.plan();
    ui.label(
        RichText::new(format!("{:6.2} s", plan.clock.time))
            .monospace()
            .color(ACCENT),
    );
let start = show.timeline.start(plan.from.cue);
let timing = show.timeline.cues[plan.from.cue];
    let leaves = if show.lone {
        show.length()
    } else {
        start + timing.hold
    };
    for (label, stretch) in [
        ("Loop cue", start..leaves),
        ("Loop transition", leaves..leaves + timing.duration),
    ] {
        let on = player
            .repeat
            .as_ref()
            .is_some_and(|repeat| (repeat.start < leaves) == (stretch.start < leaves))
            && !stretch.is_empty();
        let clicked = ui
            .add_enabled(!stretch.is_empty(), Button::new(label).selected(on))
            .clicked();
        // While it is on, it follows a retiming.
        if on || clicked {
            player.repeat = (on != clicked).then_some(stretch);
            player.paused &= !clicked || on;
        }
    }
}

fn timing(ui: &mut Ui, player: &Player, timeline: &Timeline, editor: &mut Editor) {
let show = &player.show;
let cue = player.plan().from.cue;
    let Timing {
        hold,
        duration,
        ease,
    } = timeline.cues[cue];
    let transition = show
        .transition_name(cue)
        .filter(|_| timeline.next(cue).is_some());
    for (label, keys, mut seconds) in [("hold", HOLD_KEY, hold)]
        .into_iter()
        .chain(transition.map(|name| (name, DURATION_KEY, duration)))
    {
        ui.colored_label(FAINT, label);
        if ui
            .add(
                DragValue::new(&mut seconds)
                    .range(0.0..=crate::limits::SECONDS)
                    .speed(0.02)
                    .suffix(" s")
                    .update_while_editing(false),
            )
            .changed()
        {
            editor.set_number(&show.path, &address(cue, keys), seconds);
        }
    }
    if transition.is_none() {
        return;
    }
    let sketch = |ui: &mut Ui, ease: Ease| {
        let rect = ui.allocate_exact_size(vec2(30.0, 20.0), Sense::hover()).0;
        ui.painter().rect_filled(rect, 4.0, WELL);
        controls::plot(ui, rect.shrink(4.0), ACCENT, |share| ease.apply(share));
    };
    sketch(ui, ease);
    ComboBox::from_id_salt("ease")
        .selected_text(ease.name())
        .width(120.0)
        .height(340.0)
        .show_ui(ui, |ui| {
            for choice in Ease::all() {
                ui.horizontal(|ui| {
                    sketch(ui, choice);
                    if ui.selectable_label(choice == ease, choice.name()).clicked() {
                        editor.set_text(
                            &show.path,
                            &address(cue, &["transition", "ease"]),
                            &choice.to_toml(),
                        );
                    }
                });
            }
        });
}
