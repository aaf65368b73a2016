//! Moves, turns and scales the selected object, and moves a light.

use egui::{Mesh, Response, Rgba, Ui};
use glam::{DMat4, DQuat, DVec3, DVec4, EulerRot};
use transform_gizmo::math::Transform;
use transform_gizmo::{GizmoConfig, GizmoInteraction, GizmoMode, GizmoOrientation, GizmoVisuals};

use super::projection::Projection;
use crate::app::inspector::drafts::{Written, spelling};
use crate::app::inspector::editing::Editing;
use crate::app::inspector::shortcuts::{Shortcut, Tool};
use crate::show::camera::Camera;

const TOOLS: [(Tool, &str, &str); 3] = [
    (Tool::Move, "Move", "W"),
    (Tool::Turn, "Turn", "E"),
    (Tool::Scale, "Scale", "R"),
];
/// What is dragged is rounded to these: degrees, and a share of a scale.
const TURN_STEP: f64 = 1.0;
const SCALE_STEP: f64 = 0.03;

#[derive(Default)]
pub struct Gizmo {
    tool: Tool,
    inner: transform_gizmo::Gizmo,
    grab: Option<Grab>,
}

/// A drag of the gizmo.
struct Grab {
    /// The value as it began, and as it was last written.
    first: DVec4,
    last: DVec4,
    /// In the world, how the gizmo began and how it is.
    origin: DVec3,
    rotation: DQuat,
    transform: Transform,
}

/// What the gizmo stands on.
struct Target<'a> {
    written: Written<'a>,
    origin: DVec3,
    rotation: DQuat,
    world_from_parent: DMat4,
}

fn knob_name(tool: Tool) -> &'static str {
    match tool {
        Tool::Move => "position",
        Tool::Turn => "rotation",
        Tool::Scale => "scale",
    }
}

fn from_degrees(degrees: DVec3) -> DQuat {
    let [x, y, z] = degrees.to_array().map(f64::to_radians);
    DQuat::from_euler(EulerRot::XYZEx, x, y, z)
}

/// Of the many angles that give a rotation, those nearest to `near`, so that a turn can go on for
/// several rounds and keys blend the short way.
fn to_degrees(rotation: DQuat, near: DVec3) -> DVec3 {
    let direct = DVec3::from(rotation.to_euler(EulerRot::XYZEx)).map(f64::to_degrees);
    let flipped = DVec3::new(direct.x + 180.0, 180.0 - direct.y, direct.z + 180.0);
    let wound = |angles: DVec3| angles + 360.0 * ((near - angles) / 360.0).round();
    let [direct, flipped] = [direct, flipped].map(wound);
    if direct.distance(near) <= flipped.distance(near) {
        direct
    } else {
        flipped
    }
}

impl<'a> Target<'a> {
    fn of(tool: Tool, projection: &Projection, editing: &Editing<'a>) -> Option<Self> {
        let scene = editing.scene;
        let group = editing.selection.group.as_deref()?;
        let knob = scene.knob(group, knob_name(tool))?;
        let written = editing.written(knob);
        let world = &projection.world;
        let clock = editing.of_scene().signals.clock();
        if !written.is_settable() || editing.plan.crossing.is_some() {
            return None;
        }
        if knob.is_under("light") {
            return Some(Self {
                origin: world.point(&scene.objects, &knob.value, clock).as_dvec3(),
                rotation: DQuat::IDENTITY,
                world_from_parent: DMat4::IDENTITY,
                written,
            });
        }
        let index = scene.objects.iter().position(|it| it.label == group)?;
        // A scattered object's own transform is that of each of its copies.
        let object = Some(&scene.objects[index]).filter(|it| it.ground().is_none())?;
        let parent = object.parent.map(|parent| world.matrix(parent).as_dmat4());
        let world_from_parent = parent.unwrap_or(DMat4::IDENTITY);
        let (_, of_parent, _) = world_from_parent.to_scale_rotation_translation();
        let own = from_degrees(clock.read(&object.transform.rotation).truncate());
        let target = Self {
            origin: world[index].w_axis.truncate().as_dvec3(),
            rotation: (of_parent * own).normalize(),
            world_from_parent,
            written,
        };
        target.rotation.is_finite().then_some(target)
    }

    fn transform(&self) -> Transform {
        Transform {
            scale: [1.0; 3].into(),
            rotation: self.rotation.to_array().into(),
            translation: self.origin.to_array().into(),
        }
    }
}

impl Gizmo {
    pub fn choose_tool(&mut self, ui: &mut Ui, editing: &mut Editing<'_>) {
        if let Some(Shortcut::Tool(tool)) = editing.shortcut {
            self.tool = tool;
        }
        for (tool, name, key) in TOOLS {
            ui.selectable_value(&mut self.tool, tool, name)
                .on_hover_text(key);
        }
        if editing.is_asked(Shortcut::Key) {
            self.set_key(editing);
        }
    }

    fn set_key(&self, editing: &mut Editing<'_>) {
        let group = editing.selection.group.as_deref();
        let knob = group.and_then(|group| editing.scene.knob(group, knob_name(self.tool)));
        let list = editing.of_scene();
        match knob
            .map(|knob| editing.written(knob))
            .filter(Written::is_settable)
        {
            Some(written) => drop(editing.add_key(list, &written, list.now())),
            None => editing.editor.note = Some("Pick an object to set a key for".into()),
        }
    }

    /// Returns whether it has the pointer.
    pub fn show(
        &mut self,
        ui: &Ui,
        picture: &Response,
        projection: &Projection,
        editing: &mut Editing<'_>,
    ) -> bool {
        let target = Target::of(self.tool, projection, editing);
        let place = |target: &Target<'_>| projection.project(target.origin.as_vec3());
        let Some((at, target)) = target.and_then(|it| Some((place(&it)?, it))) else {
            self.grab = None;
            return false;
        };
        let pointer = ui.input(|input| input.pointer.clone());
        self.inner
            .update_config(self.config(ui, projection, &target));
        let is_pressed = picture.is_pointer_button_down_on() && pointer.primary_pressed();
        let interaction = GizmoInteraction {
            cursor_pos: pointer.latest_pos().unwrap_or_default().into(),
            hovered: picture.hovered(),
            drag_started: is_pressed,
            dragging: pointer.primary_down(),
        };
        let transform = self
            .grab
            .as_ref()
            .map_or(target.transform(), |it| it.transform);
        let moved = self.inner.update(interaction, &[transform]);
        if is_pressed && self.inner.is_focused() {
            editing.player.paused = true;
            let first = target.written.value_at(editing.of_scene().now());
            self.grab = Some(Grab {
                first,
                last: first,
                origin: target.origin,
                rotation: target.rotation,
                transform,
            });
        }
        if let (Some(grab), Some((_, moved))) = (&mut self.grab, moved) {
            grab.transform = moved[0];
            let value = grab.value(self.tool, &target, projection);
            if value.is_finite() && value != grab.last {
                grab.last = value;
                editing.set(editing.of_scene(), &target.written, value);
            }
        }
        self.draw(ui);
        let name = egui::Rect::from_center_size(at, egui::Vec2::splat(2.0));
        ui.interact(name, picture.id.with("gizmo"), egui::Sense::hover())
            .accessible_name("gizmo");
        let has_pointer = self.grab.is_some();
        self.grab.take_if(|_| !pointer.primary_down());
        has_pointer
    }

    fn config(&self, ui: &Ui, projection: &Projection, target: &Target<'_>) -> GizmoConfig {
        let (modes, orientation) = match self.tool {
            Tool::Move => (GizmoMode::all_translate(), GizmoOrientation::Global),
            Tool::Turn => (GizmoMode::all_rotate(), GizmoOrientation::Global),
            Tool::Scale => {
                let modes = GizmoMode::ScaleX | GizmoMode::ScaleY | GizmoMode::ScaleZ;
                (modes | GizmoMode::ScaleUniform, GizmoOrientation::Local)
            }
        };
        let camera = &projection.camera;
        let rows = |matrix: DMat4| matrix.transpose().to_cols_array_2d().into();
        let corners = [projection.rect.min, projection.rect.max];
        let [min, max] = corners.map(|corner| [corner.x, corner.y].into());
        GizmoConfig {
            view_matrix: rows(view_from_world(camera)),
            projection_matrix: rows(clip_from_view(camera, target.origin)),
            viewport: transform_gizmo::Rect::from_min_max(min, max),
            modes,
            orientation,
            visuals: GizmoVisuals {
                gizmo_size: (projection.rect.height() * 0.2).clamp(50.0, 90.0),
                stroke_width: 3.0,
                inactive_alpha: 0.9,
                ..GizmoVisuals::default()
            },
            pixels_per_point: ui.pixels_per_point(),
            ..GizmoConfig::default()
        }
    }

    fn draw(&self, ui: &Ui) {
        let drawn = self.inner.draw();
        let mut mesh = Mesh::default();
        for (at, [red, green, blue, alpha]) in drawn.vertices.into_iter().zip(drawn.colors) {
            let color = Rgba::from_rgba_premultiplied(red, green, blue, alpha);
            mesh.colored_vertex(at.into(), color.into());
        }
        mesh.indices = drawn.indices;
        ui.painter().add(mesh);
    }
}

impl Grab {
    fn value(&self, tool: Tool, target: &Target<'_>, projection: &Projection) -> DVec4 {
        let Transform {
            scale,
            rotation,
            translation,
        } = self.transform;
        let parent = target.world_from_parent;
        let first = self.first.truncate();
        let (new, step) = match tool {
            Tool::Move => {
                let moved = DVec3::from_array(translation.into()) - self.origin;
                let step =
                    projection.step_at(self.origin.as_vec3()) / parent.determinant().abs().cbrt();
                (first + parent.inverse().transform_vector3(moved), step)
            }
            Tool::Turn => {
                let (_, of_parent, _) = parent.to_scale_rotation_translation();
                let turned = DQuat::from_array(rotation.into()) * self.rotation.inverse();
                let own = of_parent.inverse() * turned * of_parent * from_degrees(first);
                (to_degrees(own.normalize(), self.last.truncate()), TURN_STEP)
            }
            Tool::Scale => {
                let new = first * DVec3::from_array(scale.into());
                (new, new.abs().min_element().max(1e-3) * SCALE_STEP)
            }
        };
        let step = 10_f64.powf((step.log10() + 1e-6).floor());
        spelling::rounded(self.first, new.extend(self.first.w), step)
    }
}

fn view_from_world(camera: &Camera) -> DMat4 {
    let axes = [camera.right, camera.up, -camera.forward].map(|axis| axis.extend(0.0));
    let [x, y, z] = axes;
    glam::Mat4::from_cols(x, y, z, camera.position.extend(1.0))
        .as_dmat4()
        .inverse()
}

/// As OpenGL has it, which the gizmo expects. Its depths lie round the target's.
fn clip_from_view(camera: &Camera, target: DVec3) -> DMat4 {
    let depth = f64::from(camera.depth(target.as_vec3()));
    let (near, far) = (0.01 * depth, 100.0 * depth);
    let scale = camera.half_size.as_dvec2().recip();
    let shift = camera.shift.as_dvec2() * scale;
    let range = near - far;
    let [z, w] = if camera.is_orthographic() {
        [
            [0.0, 0.0, 2.0 / range, 0.0],
            [-shift.x, -shift.y, (far + near) / range, 1.0],
        ]
    } else {
        [
            [shift.x, shift.y, (far + near) / range, -1.0],
            [0.0, 0.0, 2.0 * far * near / range, 0.0],
        ]
    };
    DMat4::from_cols(DVec4::X * scale.x, DVec4::Y * scale.y, z.into(), w.into())
}

#[cfg(test)]
mod tests {
    use glam::{Vec2, Vec3};

    use super::*;
    use crate::show::Area;
    use crate::show::camera::Stance;

    #[test]
    fn a_turn_goes_on_past_a_quarter_and_a_whole_round() {
        let mut angles = DVec3::ZERO;
        for degrees in (7..800).step_by(13).map(f64::from) {
            angles = to_degrees(DQuat::from_rotation_y(degrees.to_radians()), angles);
            assert!(angles.abs_diff_eq(DVec3::Y * degrees, 1e-6), "{angles}");
        }
    }

    #[test]
    fn the_gizmo_sees_a_point_where_the_camera_does() {
        for ortho in [0.0, 3.0] {
            let stance = Stance {
                position: Vec3::new(1.0, 2.0, 5.0),
                target: Vec3::ZERO,
                up: Vec3::Y,
                roll: 20.0,
                fov: 40.0,
                ortho,
                shift: Vec2::new(0.1, -0.2),
                near: 0.1,
                far: 100.0,
                aperture: 0.0,
                sharp_depth: 1.0,
            };
            let camera = Camera::new(&stance, 1.5, Area::WHOLE);
            let point = DVec3::new(0.5, -0.3, 1.0);
            let clip_from_world = clip_from_view(&camera, point) * view_from_world(&camera);
            let clip = clip_from_world.project_point3(point).as_vec3();
            let uv = Vec2::new(0.5 + 0.5 * clip.x, 0.5 - 0.5 * clip.y);
            assert!(uv.abs_diff_eq(camera.project(point.as_vec3()), 1e-5));
        }
    }
}
