//! What an object draws, where it stands, and the points that particles take from it.

use std::sync::Arc;

use glam::{EulerRot, Mat4, Quat, Vec3};

use crate::anim::{Anchor, Clock, Value};
use crate::asset::Bounds;
use crate::asset::model::{Part, Pose};

/// The parts of a model that one object shows.
#[derive(Debug)]
pub struct Geometry {
    pub parts: Vec<Part>,
    /// Of the nodes that it shows, those with a light, and whether any has a camera.
    pub lamps: Vec<usize>,
    pub has_camera: bool,
    /// The model at time 0, and the parts' bounds in that pose.
    pub rest: Arc<Pose>,
    pub bounds: Bounds,
}

impl Geometry {
    pub fn triangles(&self) -> Vec<[Vec3; 3]> {
        self.rest.triangles(&self.parts)
    }

    pub fn triangle_count(&self) -> u64 {
        let count =
            |part: &Part| part.mesh.triangles().len() as u64 * part.copies.len().max(1) as u64;
        self.parts.iter().map(count).sum()
    }
}

#[derive(Clone, Debug)]
pub struct Transform {
    pub position: Value,
    pub rotation: Value,
    pub scale: Value,
}

impl Transform {
    /// `anchor` is the point that an anchored position is an offset from.
    pub fn at(&self, clock: Clock<'_>, anchor: Vec3) -> Mat4 {
        let degrees = clock.read(&self.rotation).truncate();
        let radians = degrees.map(|angle| (angle % 360.0).to_radians()).as_vec3();
        let rotation = Quat::from_euler(EulerRot::XYZEx, radians.x, radians.y, radians.z);
        let position = anchor + clock.vector(&self.position);
        Mat4::from_scale_rotation_translation(clock.vector(&self.scale), rotation, position)
    }

    pub fn may_mirror(&self) -> bool {
        let [least, _] = self.scale.extremes();
        least.truncate().min_element() < 0.0
    }
}

#[derive(Debug)]
pub struct Instances {
    pub list: Vec<Mat4>,
    /// The ground of a scattering, which is laid out in the world at time 0.
    pub ground: Option<Ground>,
}

/// An object's mesh, or the part of it under one node, for something else to lie on.
#[derive(Clone, Debug)]
pub struct Piece {
    pub anchor: Anchor,
    pub geometry: Arc<Geometry>,
}

/// What a scattering lies on.
#[derive(Clone, Copy, Debug)]
pub struct Ground {
    pub anchor: Anchor,
    /// The inverse of its matrix at time 0.
    pub ground_from_world: Mat4,
}

/// Points spread evenly over a surface; their number is a power of two.
#[derive(Debug)]
pub struct Cloud {
    pub points: Vec<[u32; 4]>,
    /// Held so that its address, which the cloud is remembered by, stays its own.
    pub(super) _source: Option<Arc<dyn std::any::Any + Send + Sync>>,
}
