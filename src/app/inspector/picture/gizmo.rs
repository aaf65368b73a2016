//! Moves, turns and scales the selected object, and moves a light.

use egui::{CursorIcon, Mesh, Pos2, Rect, Response, Rgba, Ui, Vec2};
use glam::{DMat4, DQuat, DVec3, DVec4};
use transform_gizmo::math::Transform;
use transform_gizmo::{GizmoConfig, GizmoInteraction, GizmoMode, GizmoOrientation, GizmoVisuals};

use super::matrices::{clip_from_view, view_from_world};
use super::projection::Projection;
use super::turning::{FlatRing, from_degrees, to_degrees};
use crate::app::inspector::drafts::Written;
use crate::app::inspector::editing::Editing;
use crate::app::inspector::shortcuts::{Shortcut, Tool};
use crate::app::names::name_place;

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
    /// With the place of the press.
    flat_ring: Option<(FlatRing, Pos2)>,
}

/// What the gizmo stands on.
struct Target<'a> {
    written: Written<'a>,
    origin: DVec3,
    rotation: DQuat,
    world_from_parent: DMat4,
}

/// The length of its arrows, and the radius of its rings.
fn size(projection: &Projection) -> f32 {
    (projection.rect.height() * 0.2).clamp(50.0, 90.0)
}

fn knob_name(tool: Tool) -> &'static str {
    match tool {
        Tool::Move => "position",
        Tool::Turn => "rotation",
        Tool::Scale => "scale",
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
            Some(written) => drop(editing.add_key(list, &written, list.playhead_in(&written))),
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
        let config = self.config(ui, projection, &target);
        self.inner.update_config(config);
        self.follow_pointer(picture, at, &target, projection, editing);
        self.write(&target, projection, editing);
        self.draw(ui);
        name_place(ui, Rect::from_center_size(at, Vec2::splat(2.0)), "gizmo");
        let has_pointer = self.grab.is_some();
        self.grab
            .take_if(|_| !ui.input(|it| it.pointer.primary_down()));
        has_pointer
    }

    /// `center` is where the gizmo is drawn.
    fn follow_pointer(
        &mut self,
        picture: &Response,
        center: Pos2,
        target: &Target<'_>,
        projection: &Projection,
        editing: &mut Editing<'_>,
    ) {
        let pointer = picture.ctx.input(|input| input.pointer.clone());
        let at = pointer.latest_pos().unwrap_or_default();
        let is_pressed = picture.is_pointer_button_down_on() && pointer.primary_pressed();
        let origin = target.origin.as_vec3();
        let flat_ring = FlatRing::at(&projection.camera, origin, at - center, size(projection));
        let flat_ring = flat_ring.filter(|_| self.tool == Tool::Turn && picture.hovered());
        if flat_ring.is_some() {
            picture.ctx.set_cursor_icon(CursorIcon::Grab);
        }
        let interaction = GizmoInteraction {
            cursor_pos: at.into(),
            hovered: picture.hovered() && flat_ring.is_none() && self.grab.is_none(),
            drag_started: is_pressed,
            dragging: pointer.primary_down(),
        };
        let dragged = self.grab.as_ref().map(|grab| grab.transform);
        let transform = dragged.unwrap_or_else(|| target.transform());
        let moved = self.inner.update(interaction, &[transform]);
        if is_pressed && (self.inner.is_focused() || flat_ring.is_some()) {
            editing.player.paused = true;
            let first = target.written.value_at(editing.of_scene().now());
            self.grab = Some(Grab {
                first,
                last: first,
                origin: target.origin,
                rotation: target.rotation,
                transform,
                flat_ring: flat_ring.map(|ring| (ring, at)),
            });
        }
        let Some(grab) = &mut self.grab else {
            return;
        };
        if let Some((ring, from)) = grab.flat_ring {
            grab.transform.rotation = (ring.turn(from, at) * grab.rotation).to_array().into();
        } else if let Some((_, moved)) = moved {
            grab.transform = moved[0];
        }
    }

    fn write(&mut self, target: &Target<'_>, projection: &Projection, editing: &mut Editing<'_>) {
        let Some(grab) = &mut self.grab else {
            return;
        };
        let value = grab.value(self.tool, target, projection);
        if value.is_finite() && value != grab.last {
            grab.last = value;
            editing.set(editing.of_scene(), &target.written, value);
        }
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
                gizmo_size: size(projection),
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
        target
            .written
            .rounded(self.first, new.extend(self.first.w), step)
    }
}
