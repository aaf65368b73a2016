//! The buttons that play, pause, step and loop.

use std::ops::Range;

use egui::{Button, RichText, Shape, Stroke, Ui, vec2};

use crate::app::inspector::grid::{Grid, Unit};
use crate::app::theme::{ACCENT, TEXT};
use crate::player::Player;

struct Icon {
    /// The size of a triangle that points right, or left if it is below 0.
    arrow: f32,
    /// Upright bars, by their offsets from the middle.
    bars: &'static [f32],
    tip: &'static str,
}

const BACK: Icon = Icon {
    arrow: -1.0,
    bars: &[-5.0],
    tip: "One frame back (,)",
};
const PLAY: Icon = Icon {
    arrow: 1.2,
    bars: &[],
    tip: "Play (Space)",
};
const PAUSE: Icon = Icon {
    arrow: 0.0,
    bars: &[-2.5, 2.5],
    tip: "Pause (Space)",
};
const ON: Icon = Icon {
    arrow: 1.0,
    bars: &[5.0],
    tip: "One frame on (.)",
};

pub fn show(ui: &mut Ui, player: &mut Player, grid: Grid) {
    if is_clicked(ui, &BACK) {
        player.step(-1.0);
    }
    if is_clicked(ui, if player.paused { &PLAY } else { &PAUSE }) {
        player.paused = !player.paused;
    }
    if is_clicked(ui, &ON) {
        player.step(1.0);
    }
    let plan = player.plan();
    let time = match grid.unit {
        Unit::Seconds => format!("{:6.2} s", plan.lap.time),
        Unit::Frames => format!("{:>6} f", grid.label(plan.lap.time)),
        Unit::Bars => format!("bar {:>4}", grid.label(plan.lap.time)),
    };
    ui.label(RichText::new(time).monospace().color(ACCENT));

    let show = &player.show;
    let start = show.timeline.start(plan.from.cue);
    let end = show.timeline.end(plan.from.cue);
    let leaves = if show.lone {
        show.length()
    } else {
        start + show.timeline.script.cues[plan.from.cue].hold
    };
    let repeats_hold = player.repeat.as_ref().map(|repeat| repeat.start < leaves);
    loop_button(
        ui,
        player,
        "Loop cue",
        start..leaves,
        repeats_hold == Some(true),
    );
    loop_button(
        ui,
        player,
        "Loop transition",
        leaves..end,
        repeats_hold == Some(false),
    );
}

fn loop_button(
    ui: &mut Ui,
    player: &mut Player,
    label: &str,
    stretch: Range<f64>,
    is_repeated: bool,
) {
    let is_on = is_repeated && !stretch.is_empty();
    let button = ui.add_enabled(!stretch.is_empty(), Button::new(label).selected(is_on));
    match (is_on, button.clicked()) {
        (true, true) => player.repeat = None,
        // While it is on, it follows a retiming.
        (true, false) => player.repeat = Some(stretch),
        (false, true) => {
            player.repeat = Some(stretch);
            player.paused = false;
        }
        (false, false) => {}
    }
}

fn is_clicked(ui: &mut Ui, icon: &Icon) -> bool {
    let response = ui
        .add(Button::new("").min_size(vec2(26.0, 20.0)))
        .accessible_name(icon.tip)
        .on_hover_text(icon.tip);
    let center = response.rect.center();
    if icon.arrow != 0.0 {
        let triangle = [vec2(-4.0, -4.5), vec2(4.0, 0.0), vec2(-4.0, 4.5)];
        let corners = triangle.map(|corner| center + corner * icon.arrow);
        ui.painter()
            .add(Shape::convex_polygon(corners.into(), TEXT, Stroke::NONE));
    }
    for offset in icon.bars {
        let height = center.y - 4.5..=center.y + 4.5;
        ui.painter()
            .vline(center.x + offset, height, Stroke::new(2.0, TEXT));
    }
    response.clicked()
}
