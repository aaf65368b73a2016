//! Flies the camera, and keeps the view in the scene's file.

use egui::{Key, PointerButton, Response, TextEdit, Ui};
use glam::{DVec4, Vec2, Vec3};

use super::projection::Projection;
use crate::anim::Track;
use crate::app::inspector::drafts::{Written, cues, spelling};
use crate::app::inspector::editing::Editing;
use crate::app::inspector::widgets::popup;
use crate::app::theme::FAINT;
use crate::files::{self, toml_edit};
use crate::show::Spot;
use crate::show::camera::Orbit;

const ZOOM_PER_POINT: f32 = 0.0025;
/// Distances to the target that a drag of the picture's height flies.
const DOLLY: f32 = 2.0;

/// A drag orbits, one with Shift or another button pans, and one with Ctrl flies forward.
pub fn steer(ui: &Ui, response: &Response, projection: &Projection, editing: &mut Editing<'_>) {
    let touch = &mut editing.player.touch;
    let (modifiers, wheel, pinch) =
        ui.input(|it| (it.modifiers, it.smooth_scroll_delta().y, it.zoom_delta()));
    if response.hovered() && (wheel != 0.0 || pinch != 1.0) {
        touch.zoom(-wheel * ZOOM_PER_POINT - pinch.ln());
    }
    let by = match response.drag_started() {
        true => response.total_drag_delta().unwrap_or_default(),
        false => response.drag_delta(),
    };
    let by = Vec2::new(by.x, by.y);
    if by == Vec2::ZERO {
        return;
    }
    let Projection {
        camera,
        flown,
        rect,
        ..
    } = projection;
    if modifiers.command {
        touch.pan(camera.forward * flown.distance() * DOLLY * -by.y / rect.height());
    } else if modifiers.shift || !response.dragged_by(PointerButton::Primary) {
        let across = camera.up * by.y - camera.right * by.x;
        touch.pan(across * projection.units_per_point(flown.target));
    } else {
        touch.drag(by / rect.height());
    }
}

#[derive(Default)]
pub struct Keeping {
    /// For a new camera.
    name: String,
}

/// One of the camera's values, as flying has left it.
struct Flown<'a> {
    written: Written<'a>,
    /// Its own part, and the whole.
    own: DVec4,
    whole: DVec4,
    has_changed: bool,
}

fn flown_values<'a>(projection: &Projection, editing: &Editing<'a>) -> Vec<Flown<'a>> {
    let Projection {
        scripted, flown, ..
    } = projection;
    let camera = &editing.scene.cameras[editing.cue.camera];
    let step = projection.step_at(flown.target);
    let values = [
        ("position", scripted.position, flown.position),
        ("target", scripted.target, flown.target),
        (
            "ortho",
            Vec3::splat(scripted.ortho),
            Vec3::splat(flown.ortho),
        ),
    ];
    let as_flown = |(name, before, after): (&str, Vec3, Vec3)| {
        let written = editing.written(editing.scene.knob(&camera.label, name)?);
        let old = written.value_at(editing.of_scene().now());
        let [before, after] = [before, after].map(|it| it.as_dvec3().extend(0.0));
        let whole = spelling::rounded(after, step);
        // A model's camera has no target until one is written.
        let is_the_models = camera.of_model.is_some() && written.node.is_none() && name != "ortho";
        let own = match written.is_relative() || (written.is_settable() && !is_the_models) {
            true => written.rounded(old, old + after - before, step),
            false => whole,
        };
        let has_changed = is_the_models || !before.abs_diff_eq(after, step / 2.0);
        Some(Flown {
            written,
            own,
            whole,
            has_changed,
        })
    };
    values.into_iter().filter_map(as_flown).collect()
}

impl Keeping {
    pub fn offer(&mut self, ui: &mut Ui, projection: &Projection, editing: &mut Editing<'_>) {
        if editing.player.touch.visitor().orbit == Orbit::default() || !editing.is_editable {
            return;
        }
        ui.separator();
        ui.colored_label(FAINT, "Keep the view");
        let is_kept = ui.button("as the camera").clicked() && keep(projection, false, editing);
        let is_keyed = ui.button("as a key").clicked() && keep(projection, true, editing);
        let is_named = !editing.show.lone && self.offer_new_camera(ui, projection, editing);
        if ui.button("No").clicked() || is_kept || is_keyed || is_named {
            editing.player.touch.reset_orbit();
        }
    }

    /// Returns whether one has been made. The cue then looks through it.
    fn offer_new_camera(
        &mut self,
        ui: &mut Ui,
        projection: &Projection,
        editing: &mut Editing<'_>,
    ) -> bool {
        let scene = editing.scene;
        let is_taken =
            |name: &str| (0..scene.cameras.len()).any(|it| scene.camera_name(it) == Some(name));
        let button = ui.button("as a new camera");
        if button.clicked() {
            self.name.clear();
        }
        let usual = spelling::unused_name("shot", is_taken);
        let named = popup(&button, |ui| {
            let field = TextEdit::singleline(&mut self.name)
                .hint_text(&usual)
                .desired_width(140.0);
            ui.add(field).accessible_name("camera name").request_focus();
            let name = Some(self.name.trim())
                .filter(|it| !it.is_empty())
                .unwrap_or(&usual);
            if is_taken(name) {
                ui.colored_label(FAINT, "That name is taken.");
                return None;
            }
            let is_done =
                ui.button("Add the camera").clicked() || ui.input(|it| it.key_pressed(Key::Enter));
            is_done.then(|| name.to_owned()).inspect(|_| ui.close())
        });
        named.is_some_and(|name| add_camera(&name, projection, editing).is_some())
    }
}

/// Returns whether it could.
fn keep(projection: &Projection, as_key: bool, editing: &mut Editing<'_>) -> bool {
    let list = editing.of_scene();
    let mut values = flown_values(projection, editing);
    let follows_a_signal = |it: &Flown<'_>| it.written.node.is_some() && !it.written.is_settable();
    if values
        .iter()
        .any(|it| it.has_changed && follows_a_signal(it))
    {
        let said = "This camera follows a signal, so keep the view as a new one";
        editing.editor.note = Some(said.into());
        return false;
    }
    if as_key {
        key_alike(&mut values, editing);
    }
    values.retain(|value| value.has_changed);
    for Flown { written, own, .. } in values {
        let value = written.spell(own);
        let is_a_sum = written.has("add");
        if as_key || is_a_sum {
            editing.set_key(list, &written, &value);
        } else {
            written.set(editing.editor, &value);
        }
    }
    let camera = &editing.scene.cameras[editing.cue.camera];
    editing.selection.pick(Some(camera.label.clone()));
    true
}

/// A value that gets its first key takes the others' times, so that their views stay as they are.
fn key_alike<'a>(values: &mut [Flown<'a>], editing: &mut Editing<'a>) {
    let Some(keyed) = values.iter().position(|it| it.written.is_keyed()) else {
        return;
    };
    for index in 0..values.len() {
        let Flown {
            written,
            has_changed,
            ..
        } = &values[index];
        if *has_changed && written.is_settable() && !written.is_keyed() {
            written.set(editing.editor, &written.keyed_like(&values[keyed].written));
            values[index].written = editing.written(written.knob);
        }
    }
}

/// It stands still, whatever the camera that it starts from does.
fn add_camera(name: &str, projection: &Projection, editing: &mut Editing<'_>) -> Option<()> {
    let Projection { flown, .. } = projection;
    let mut pairs = Vec::new();
    for Flown { written, whole, .. } in flown_values(projection, editing) {
        let knob = written.knob;
        if knob.name != "ortho" || flown.ortho > 0.0 {
            let value = spelling::value(&knob.ty, whole, &Track::constant(whole));
            pairs.push(format!("{} = {value}", knob.name));
        }
    }
    // Named cameras start from the main one, so what another has of its own is copied.
    let scene = editing.scene;
    let label = &scene.cameras[editing.cue.camera].label;
    for knob in scene
        .knobs
        .iter()
        .filter(|it| it.group == *label && editing.cue.camera > 0)
    {
        let is_flown = matches!(knob.name.as_str(), "position" | "target" | "ortho");
        if !is_flown && editing.editor.node(&knob.spot).is_some() {
            let written = editing.written(knob);
            let value = written.spell(editing.of_scene().signals.clock().read(&knob.value));
            pairs.push(format!("{} = {value}", knob.name));
        }
    }
    let table = format!("{{ {} }}", pairs.join(", "));
    let Some(file) = editing
        .show
        .texts
        .get(&scene.path)
        .filter(|it| files::extension(&it.path) == "toml")
    else {
        editing.editor.note = Some("A model has no file to keep a camera in".into());
        return None;
    };
    let add = |text: &_, _: &_| toml_edit::add_table(text, ["cameras", name], &table, "camera");
    editing.editor.rearrange(&Spot::top_of(file), add);
    let cue = editing.shot.cue;
    let look = |text: &_, _: &_| cues::set(text, cue, "camera", &spelling::text(name));
    editing
        .editor
        .rearrange(&cues::spot(editing.show, cue), look);
    editing.selection.pick(Some(format!("camera {name}")));
    Some(())
}
