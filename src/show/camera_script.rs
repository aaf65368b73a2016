//! A camera as a scene writes it, and where that stands at a moment.

use glam::Vec3;

use super::camera::Stance;
use super::object::Object;
use super::world::World;
use crate::anim::{Anchor, Clock, Value};
use crate::asset::model::Lens;

/// The keys that a scene writes for a camera of a model, which then count in place of the file's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub position: bool,
    pub target: bool,
    pub up: bool,
    /// `fov` or `ortho`.
    pub height: bool,
    pub near: bool,
    pub far: bool,
}

/// The camera at a node of a model.
#[derive(Clone, Copy, Debug)]
pub struct ModelCamera {
    pub anchor: Anchor,
    pub lens: Lens,
    pub overrides: Overrides,
}

#[derive(Debug)]
pub struct CameraScript {
    /// Its knobs' group.
    pub label: String,
    pub position: Value,
    pub target: Value,
    pub up: Value,
    pub roll: Value,
    pub fov: Value,
    pub ortho: Value,
    pub shift: Value,
    pub may_be_orthographic: bool,
    pub near: Value,
    pub far: Value,
    pub has_aperture: bool,
    pub aperture: Value,
    /// A depth, or an anchor with no offset. With neither, the target is in focus.
    pub focus: Value,
    pub of_model: Option<ModelCamera>,
}

impl CameraScript {
    pub(super) fn stance(&self, objects: &[Object], world: &World, clock: Clock<'_>) -> Stance {
        let point = |value: &Value| world.point(objects, value, clock);
        let mut stance = Stance {
            position: point(&self.position),
            target: point(&self.target),
            up: point(&self.up).normalize_or(Vec3::Y),
            roll: clock.number(&self.roll),
            fov: clock.number(&self.fov),
            ortho: clock.number(&self.ortho),
            shift: clock.vector(&self.shift).truncate(),
            near: clock.number(&self.near),
            far: clock.number(&self.far),
            aperture: clock.number(&self.aperture),
            sharp_depth: clock.number(&self.focus),
        };
        if let Some(camera) = &self.of_model {
            camera.place(&mut stance, objects, world);
            camera.fit_lens(&mut stance, world);
        }
        if let Some(anchor) = self.focus.anchor {
            let offset = world.center(objects, anchor) - stance.position;
            stance.sharp_depth = offset.dot(stance.forward()).max(stance.near);
        }
        if stance.sharp_depth <= 0.0 {
            stance.sharp_depth = stance.distance();
        }
        stance
    }
}

impl ModelCamera {
    /// A file's camera has no target, so it gets one abreast of the middle of its model.
    fn place(&self, stance: &mut Stance, objects: &[Object], world: &World) {
        let matrix = world.matrix(self.anchor);
        if !self.overrides.position {
            stance.position = matrix.w_axis.truncate();
        }
        if self.overrides.target {
            return;
        }
        let forward = (-matrix.z_axis.truncate()).normalize_or(Vec3::NEG_Z);
        let to_model = world.center(objects, self.anchor.object.into()) - stance.position;
        let size = objects[self.anchor.object].bounds().radius();
        let least = (0.1 * to_model.length().max(size)).max(1e-2);
        stance.target = stance.position + forward * to_model.dot(forward).max(least);
        if !self.overrides.up {
            stance.up = matrix.y_axis.truncate().normalize_or(Vec3::Y);
        }
    }

    fn fit_lens(&self, stance: &mut Stance, world: &World) {
        let Some(pose) = world.pose(self.anchor.object) else {
            return;
        };
        let scale = world[self.anchor.object].determinant().abs().cbrt();
        let height = pose.number(self.lens.height);
        if !self.overrides.height && self.lens.is_orthographic {
            stance.ortho = 2.0 * height.abs() * scale;
        } else if !self.overrides.height {
            stance.fov = height.to_degrees();
            stance.ortho = 0.0;
        }
        let near = pose.number(self.lens.near) * scale;
        if !self.overrides.near && near > 0.0 {
            stance.near = near;
        }
        let far = pose.number(self.lens.far) * scale;
        if !self.overrides.far {
            stance.far = if far > 0.0 { far } else { 1e6 * stance.near };
        }
    }
}
