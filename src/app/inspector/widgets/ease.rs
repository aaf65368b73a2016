//! Chooses an ease by its name, or shapes one by the two handles of a Bézier curve.

use egui::{
    Align2, Button, Color32, CursorIcon, FontId, Rect, ScrollArea, Sense, Stroke, Ui, pos2, vec2,
};

use super::curves;
use super::popup::popup;
use crate::anim::Ease;
use crate::app::theme::{ACCENT, FAINT, TEXT, WELL};

/// The editor's room above 1 and below 0, for curves that overshoot.
const OVERSHOOT: f32 = 0.45;

/// A button with the ease's curve and name. `label` names it for scripts.
pub fn edit(ui: &mut Ui, label: &str, ease: Ease) -> Option<Ease> {
    let name = match ease {
        Ease::Bezier(_) => "own curve".into(),
        named => named.name(),
    };
    let button = with_sketch(ui, ease, &name, 124.0, false);
    popup(&button.accessible_name(label), |ui| {
        let shown = ui.horizontal_top(|ui| {
            let chosen = ui.vertical(|ui| choose(ui, ease)).inner;
            shape(ui, ease).or(chosen)
        });
        shown.inner
    })
}

/// Of the list and of the editor.
fn height(ui: &Ui) -> f32 {
    (0.52 * ui.ctx().content_rect().height()).clamp(200.0, 380.0)
}

fn with_sketch(ui: &mut Ui, ease: Ease, name: &str, width: f32, is_chosen: bool) -> egui::Response {
    let button = Button::new("").selected(is_chosen);
    let response = ui.add(button.min_size(vec2(width, 20.0)));
    let sketch = Rect::from_min_size(response.rect.min + vec2(6.0, 4.0), vec2(18.0, 12.0));
    curves::plot(ui, sketch, ACCENT, |share| ease.apply(share));
    let at = sketch.right_center() + vec2(7.0, 0.0);
    ui.painter().text(
        at,
        Align2::LEFT_CENTER,
        name,
        FontId::proportional(13.0),
        TEXT,
    );
    response
}

fn choose(ui: &mut Ui, ease: Ease) -> Option<Ease> {
    let mut chosen = None;
    ui.set_width(140.0);
    let area = ScrollArea::vertical().max_height(height(ui));
    area.min_scrolled_height(height(ui)).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for choice in Ease::all() {
            let name = choice.name();
            let row = with_sketch(ui, choice, &name, 128.0, choice == ease);
            if row.accessible_name(format!("ease {name}")).clicked() {
                chosen = Some(choice);
                ui.close();
            }
        }
    });
    chosen
}

/// A named ease gets those of the Bézier curve that meets it at a third and at two thirds.
fn handles_of(ease: Ease) -> [f64; 4] {
    if let Ease::Bezier(points) = ease {
        return points;
    }
    let first = ease.apply(1.0 / 3.0) - 1.0 / 27.0;
    let second = ease.apply(2.0 / 3.0) - 8.0 / 27.0;
    let overshoots = (1..20).any(|step| !(0.0..=1.0).contains(&ease.apply(f64::from(step) / 20.0)));
    let kept = |y: f64| if overshoots { y } else { y.clamp(0.0, 1.0) };
    [
        1.0 / 3.0,
        kept(3.0 * first - 1.5 * second),
        2.0 / 3.0,
        kept(3.0 * second - 1.5 * first),
    ]
}

fn shape(ui: &mut Ui, ease: Ease) -> Option<Ease> {
    let (frame, _) = ui.allocate_exact_size(vec2(height(ui) * 0.8, height(ui)), Sense::hover());
    let unit_height = (frame.height() - 12.0) / (1.0 + 2.0 * OVERSHOOT);
    let unit = Rect::from_center_size(frame.center(), vec2(frame.width() - 28.0, unit_height));
    let painter = ui.painter_at(frame);
    painter.rect_filled(frame, 4.0, WELL);
    painter.rect_filled(unit, 0.0, Color32::from_white_alpha(6));
    curves::plot(ui, unit, ACCENT, |share| ease.apply(share));

    let mut points = handles_of(ease);
    let mut is_dragged = false;
    for (number, end) in [unit.left_bottom(), unit.right_top()]
        .into_iter()
        .enumerate()
    {
        let point = &mut points[2 * number..][..2];
        let at = unit.lerp_inside(vec2(point[0] as f32, 1.0 - point[1] as f32));
        let at = frame.shrink(5.0).clamp(at);
        let name = format!("ease handle {}", number + 1);
        let rect = Rect::from_center_size(at, vec2(16.0, 16.0));
        let handle = ui.interact(rect, ui.scope_id().with(&name), Sense::drag());
        let handle = handle
            .accessible_name(name)
            .on_hover_cursor(CursorIcon::Grab);
        painter.line_segment([end, at], Stroke::new(1.0, FAINT));
        painter.circle_filled(at, if handle.hovered() { 5.5 } else { 4.5 }, TEXT);
        if let Some(pointer) = handle.interact_pointer_pos()
            && handle.drag_delta() != egui::Vec2::ZERO
        {
            let pointer = frame.clamp(pos2(unit.clamp(pointer).x, pointer.y));
            let share = (pointer - unit.min) / unit.size();
            point.copy_from_slice(&[share.x.into(), (1.0 - share.y).into()]);
            is_dragged = true;
        }
    }
    is_dragged.then(|| Ease::Bezier(points.map(|number| (number * 100.0).round() / 100.0)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_handles_of_a_cubic_ease_give_its_own_curve() {
        for name in ["linear", "quad_out", "cubic_in", "back_in"] {
            let ease = Ease::all().find(|ease| ease.name() == name).unwrap();
            let shaped = Ease::Bezier(handles_of(ease));
            for share in [0.1, 0.5, 0.8] {
                assert!(
                    (shaped.apply(share) - ease.apply(share)).abs() < 1e-6,
                    "{name}"
                );
            }
        }
    }
}
