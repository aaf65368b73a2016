//! Draws where links lead, and each `next` that is not simply the cue that follows.

use egui::{Align2, Color32, FontId, Painter, Rect, Sense, Shape, Stroke, Ui, pos2, vec2};

use super::axis::Axis;
use crate::app::inspector::editing::Editing;
use crate::app::theme::{ACCENT, FAINT, PANEL};
use crate::director::{Timeline, Trigger};

/// Of the other cues' ways, only this many are drawn.
const MOST_OTHERS: usize = 200;

struct Way {
    from: usize,
    to: usize,
    label: String,
}

/// A `next` that does not lie straight after its cue, and does not start the lap again.
fn jump(timeline: &Timeline, cue: usize) -> Option<usize> {
    let next = timeline.next(cue)?;
    let starts_again = next == 0 && timeline.lap_cues().last() == Some(&cue);
    let follows = next != cue && timeline.start(next) == timeline.end(cue);
    (!starts_again && !follows).then_some(next)
}

pub fn are_any(timeline: &Timeline) -> bool {
    let script = &timeline.script;
    !script.links.is_empty() || (0..script.cues.len()).any(|cue| jump(timeline, cue).is_some())
}

/// The show's own links hold everywhere, so they are drawn from the current cue alone.
fn ways(timeline: &Timeline, from: usize, is_current: bool) -> impl Iterator<Item = Way> {
    let script = &timeline.script;
    let links = script.links_in(from);
    let links = links.filter(move |(link, _)| is_current || !script.shared_links.contains(link));
    let of_links = links.filter_map(move |(_, link)| {
        let label = match &link.trigger {
            Trigger::Object(name) => format!("click {name}"),
            Trigger::Key(name) => format!("key {name}"),
            Trigger::Idle(seconds) => format!("idle {seconds} s"),
        };
        link.to.map(|to| Way { from, to, label })
    });
    let label = "next".to_owned();
    of_links.chain(jump(timeline, from).map(|to| Way { from, to, label }))
}

/// Those of the current cue have labels. A click on one goes to where it leads.
pub fn show(ui: &Ui, rect: Rect, axis: Axis, editing: &mut Editing<'_>) {
    let timeline = &editing.show.timeline;
    let current = editing.plan.from.cue;
    let painter = ui.painter_at(rect);
    let ends = |way: &Way| {
        let middle = timeline.start(way.from).midpoint(timeline.end(way.from));
        [axis.x(middle), axis.x(timeline.start(way.to)) + 6.0]
    };
    let others = (0..timeline.script.cues.len()).filter(|cue| *cue != current);
    for way in others
        .flat_map(|cue| ways(timeline, cue, false))
        .take(MOST_OTHERS)
    {
        arrow(
            &painter,
            ends(&way),
            rect.top() + 6.0,
            FAINT.gamma_multiply(0.6),
        );
    }
    let own = Vec::from_iter(ways(timeline, current, true).filter(|way| way.to != current));
    let y = rect.top() + 11.0;
    for way in &own {
        arrow(&painter, ends(way), y, ACCENT);
    }
    let mut labels: Vec<Rect> = Vec::new();
    for (index, way) in own.iter().enumerate() {
        let font = FontId::proportional(10.5);
        let text = painter.layout_no_wrap(way.label.clone(), font, ACCENT);
        let at = pos2(ends(way)[1] + 8.0, y);
        let mut label = Align2::LEFT_CENTER.anchor_size(at, text.size() + vec2(6.0, 0.0));
        for earlier in &labels {
            if earlier.intersects(label) {
                label = label.translate(vec2(earlier.right() + 2.0 - label.left(), 0.0));
            }
        }
        labels.push(label);
        painter.rect_filled(label, 3.0, PANEL);
        painter.galley(label.min + vec2(3.0, 0.0), text, ACCENT);
        let id = ui.scope_id().with(("link", index));
        let response = ui.interact(label.intersect(rect), id, Sense::click());
        let tip = format!("Go to {}", editing.show.cue_name(way.to));
        if response
            .accessible_name(&way.label)
            .on_hover_text(tip)
            .clicked()
        {
            editing.go_to(timeline.start(way.to));
        }
    }
}

/// Down from the first x to `y`, along, and up to the second.
fn arrow(painter: &Painter, [from, to]: [f32; 2], y: f32, color: Color32) {
    let top = painter.clip_rect().top();
    let line = vec![
        pos2(from, top),
        pos2(from, y),
        pos2(to, y),
        pos2(to, top + 3.0),
    ];
    painter.line(line, Stroke::new(1.0, color));
    let head = vec![
        pos2(to, top),
        pos2(to + 3.5, top + 5.0),
        pos2(to - 3.5, top + 5.0),
    ];
    painter.add(Shape::convex_polygon(head, color, Stroke::NONE));
}
