//! The handles of lights, and of places on screen.

use egui::{
    Align2, Color32, CursorIcon, FontId, Pos2, Rect, Response, Sense, Stroke, Ui, Vec2, vec2,
};
use glam::Vec3;

use super::projection::Projection;
use crate::app::inspector::editing::{Editing, KnobList, Page};
use crate::app::theme::ACCENT;
use crate::module::ParamType;
use crate::show::Knob;

const LIGHT: Color32 = Color32::from_rgb(0xff, 0xe9, 0xa8);
const SHADE: Color32 = Color32::from_black_alpha(140);
/// The length of a direction's line, in heights of the picture.
const SUN_REACH: f32 = 0.4;
const SPOT_REACH: f32 = 0.2;
const DIRECTION_STEP: f64 = 0.01;
const PLACE_STEP: f64 = 0.001;

pub fn show(ui: &Ui, projection: &Projection, editing: &mut Editing<'_>) {
    if editing.plan.crossing.is_none() {
        let of_lights = editing
            .scene
            .knobs
            .iter()
            .filter(|knob| knob.is_under("light"));
        for knob in of_lights {
            match knob.name.as_str() {
                "position" => lamp(ui, knob, projection, editing),
                "direction" => direction(ui, knob, projection, editing),
                _ => None,
            };
        }
    }
    let page = editing.selection.page;
    let group = editing.selection.group.clone();
    for list in editing.lists.iter().filter(|list| list.page == page) {
        for knob in list.knobs {
            let is_a_place = knob.ty == ParamType::Screen
                || (knob.is_under("pointer") && knob.name == "position");
            if is_a_place && (page != Page::Scene || group.as_ref() == Some(&knob.group)) {
                place(ui, knob, list, projection, editing);
            }
        }
    }
}

/// Its name shows while the pointer is on it.
fn handle(ui: &Ui, at: Pos2, knob: &Knob) -> Response {
    let holder = if knob.entry.is_empty() {
        &knob.group
    } else {
        &knob.entry
    };
    let name = format!("{holder} {}", knob.name);
    let rect = Rect::from_center_size(at, Vec2::splat(20.0));
    let response = ui.interact(
        rect,
        ui.scope_id().with(knob.spot.id()),
        Sense::click_and_drag(),
    );
    if response.hovered() || response.dragged() {
        let painter = ui.painter();
        let text = painter.layout_no_wrap(name.clone(), FontId::proportional(12.0), Color32::WHITE);
        let label = Align2::LEFT_CENTER.anchor_size(at + vec2(16.0, 0.0), text.size());
        painter.rect_filled(label.expand(3.0), 3.0, SHADE);
        painter.galley(label.min, text, Color32::WHITE);
    }
    response
        .accessible_name(format!("{name} handle"))
        .on_hover_cursor(CursorIcon::Grab)
}

fn dragged_to(handle: &Response) -> Option<Pos2> {
    let has_moved = handle.drag_started() || handle.drag_delta() != Vec2::ZERO;
    handle.interact_pointer_pos().filter(|_| has_moved)
}

fn line(ui: &Ui, ends: [Pos2; 2], color: Color32) {
    for stroke in [Stroke::new(3.0, SHADE), Stroke::new(1.2, color)] {
        ui.painter().line_segment(ends, stroke);
    }
}

/// A touch selects the light. Returns its handle, and the colour to draw it in.
fn light_handle(ui: &Ui, at: Pos2, knob: &Knob, editing: &mut Editing<'_>) -> (Response, Color32) {
    let handle = handle(ui, at, knob);
    let is_selected = editing.selection.group.as_ref() == Some(&knob.group);
    if !is_selected && (handle.clicked() || handle.drag_stopped()) {
        editing.selection.pick(Some(knob.group.clone()));
    }
    (handle, if is_selected { ACCENT } else { LIGHT })
}

fn draw_light(ui: &Ui, at: Pos2, color: Color32) {
    ui.painter().circle(at, 4.0, color, Stroke::new(1.0, SHADE));
    for ray in 0..8_u8 {
        let way = Vec2::angled(f32::from(ray) * std::f32::consts::FRAC_PI_4);
        line(ui, [at + way * 6.5, at + way * 9.5], color);
    }
}

fn point_of(knob: &Knob, projection: &Projection, editing: &Editing<'_>) -> Vec3 {
    let clock = editing.of_scene().signals.clock();
    projection
        .world
        .point(&editing.scene.objects, &knob.value, clock)
}

/// A drag moves it across the view.
fn lamp(ui: &Ui, knob: &Knob, projection: &Projection, editing: &mut Editing<'_>) -> Option<()> {
    let point = point_of(knob, projection, editing);
    let at = projection.project(point)?;
    let (handle, color) = light_handle(ui, at, knob, editing);
    draw_light(ui, at, color);
    let moved = projection.abreast_of(point, dragged_to(&handle)?) - point;
    let written = Some(editing.written(knob)).filter(|it| it.is_settable())?;
    let list = editing.of_scene();
    let old = written.value_at(list.now());
    let new = old + moved.as_dvec3().extend(0.0);
    editing.set(
        list,
        &written,
        written.rounded(old, new, projection.step_at(point)),
    );
    Some(())
}

/// The handle lies on a ball: a spot's round the lamp, where it shines to, and a sun's round the
/// middle of the picture, where it shines from. It keeps to its own half of that ball.
fn direction(
    ui: &Ui,
    knob: &Knob,
    projection: &Projection,
    editing: &mut Editing<'_>,
) -> Option<()> {
    let written = Some(editing.written(knob)).filter(|it| it.is_settable() && !it.is_relative())?;
    let lamp = editing.scene.knob(&knob.group, "position");
    let (center, reach) = match lamp {
        Some(lamp) => (
            projection.project(point_of(lamp, projection, editing))?,
            SPOT_REACH,
        ),
        None => (projection.rect.center(), -SUN_REACH),
    };
    let radius = reach * projection.rect.size().min_elem();
    let list = editing.of_scene();
    let old = written.value_at(list.now());
    let way = old.truncate().as_vec3().normalize_or(Vec3::NEG_Y);
    let camera = &projection.camera;
    let at = center + radius * vec2(way.dot(camera.right), -way.dot(camera.up));

    let (handle, color) = light_handle(ui, at, knob, editing);
    if lamp.is_some() || handle.hovered() || handle.dragged() || color == ACCENT {
        line(ui, [center, at], color.gamma_multiply(0.8));
    }
    match lamp {
        Some(_) => drop(ui.painter().circle(at, 4.0, color, Stroke::new(1.0, SHADE))),
        None => draw_light(ui, at, color),
    }
    let across = (dragged_to(&handle)? - center) / radius;
    // Short of the rim, so that it stays on its half.
    let across = across / (across.length() / 0.999).max(1.0);
    let along = (1.0 - across.length_sq())
        .sqrt()
        .copysign(way.dot(camera.forward));
    let new = camera.right * across.x - camera.up * across.y + camera.forward * along;
    let new = new.as_dvec3().extend(0.0);
    editing.set(list, &written, written.rounded(old, new, DIRECTION_STEP));
    Some(())
}

fn place(
    ui: &Ui,
    knob: &Knob,
    list: &KnobList<'_>,
    projection: &Projection,
    editing: &mut Editing<'_>,
) -> Option<()> {
    let written = Some(editing.written(knob)).filter(|it| it.is_settable())?;
    let frame = projection.frame;
    let mut in_frame = list.signals.clock().vector(&knob.value).truncate();
    if let Some(anchor) = knob.value.anchor {
        // A transition's objects are those of the scene that it leaves.
        if list.signals.shot != editing.shot {
            return None;
        }
        let center = editing.scene.center(&projection.world, anchor);
        in_frame += frame.locate(projection.camera.project(center));
    }
    let at = projection.at_uv(frame.place(in_frame));
    let at = projection.rect.shrink(2.0).clamp(at);
    for (width, color) in [(3.5, SHADE), (1.5, ACCENT)] {
        ui.painter()
            .circle_stroke(at, 6.0, Stroke::new(width, color));
    }
    for way in [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT] {
        line(ui, [at + way * 6.0, at + way * 11.0], ACCENT);
    }
    let to = dragged_to(&handle(ui, at, knob))?;
    let moved = frame.locate(projection.uv_of(to)) - in_frame;
    let old = written.value_at(list.now());
    let new = old + moved.as_dvec2().extend(0.0).extend(0.0);
    editing.set(list, &written, written.rounded(old, new, PLACE_STEP));
    Some(())
}
