//! Where a scene's objects, and the nodes of their models, stand at one moment.

use std::collections::HashMap;
use std::ops::Index;
use std::sync::{Arc, OnceLock};

use glam::{Mat4, Vec3};

use super::geometry::Piece;
use super::object::Object;
use crate::anim::{Anchor, Clock, Value};
use crate::asset::model::{NodeEdit, Play, Pose};
use crate::files::hash;

/// A pose that is worked out only if something asks for it. Most steps of a simulation do not.
struct Posing {
    rest: Arc<Pose>,
    plays: Vec<Play>,
    edits: Vec<NodeEdit>,
    pose: OnceLock<Pose>,
}

#[derive(Clone, Default)]
enum Posed {
    #[default]
    NoMesh,
    Still(Arc<Pose>),
    Moving(Arc<Posing>),
}

#[derive(Clone)]
pub struct World {
    /// Each object's `world_from_object`. For a scattered object, it is how far its ground has
    /// moved.
    matrices: Vec<Mat4>,
    poses: Vec<Posed>,
    /// Objects that play the same clips of one model share a pose.
    shared: HashMap<u64, Arc<Posing>>,
}

impl Index<usize> for World {
    type Output = Mat4;

    fn index(&self, object: usize) -> &Mat4 {
        &self.matrices[object]
    }
}

impl World {
    /// With no object placed yet.
    pub(super) fn new(object_count: usize) -> Self {
        Self {
            matrices: vec![Mat4::IDENTITY; object_count],
            poses: vec![Posed::NoMesh; object_count],
            shared: HashMap::new(),
        }
    }

    /// Places an object, whose leaders have been placed.
    pub(super) fn place(&mut self, objects: &[Object], index: usize, clock: Clock<'_>) {
        self.matrices[index] = self.matrix_for(objects, &objects[index], clock);
        self.poses[index] = self.posed(&objects[index], clock);
    }

    fn matrix_for(&self, objects: &[Object], object: &Object, clock: Clock<'_>) -> Mat4 {
        if let Some(ground) = object.ground() {
            return self.matrix(ground.anchor) * ground.ground_from_world;
        }
        let parent = object.parent.map_or(Mat4::IDENTITY, |it| self.matrix(it));
        let origin = object.transform.position.anchor.map(|anchor| {
            let center = self.center(objects, anchor);
            parent.inverse().transform_point3(center)
        });
        parent * object.transform.at(clock, origin.unwrap_or(Vec3::ZERO))
    }

    fn posed(&mut self, object: &Object, clock: Clock<'_>) -> Posed {
        let Some(geometry) = &object.geometry else {
            return Posed::NoMesh;
        };
        if object.motion.is_still() {
            return Posed::Still(geometry.rest.clone());
        }
        let model = &geometry.rest.model;
        let posing = Arc::new(Posing {
            rest: geometry.rest.clone(),
            plays: object.motion.plays(model, clock),
            edits: object.motion.edits(clock),
            pose: OnceLock::new(),
        });
        if !posing.edits.is_empty() {
            return Posed::Moving(posing);
        }
        let key = hash(&(Arc::as_ptr(model), &posing.plays));
        Posed::Moving(self.shared.entry(key).or_insert(posing).clone())
    }

    /// `None` for an object with no mesh.
    pub fn pose(&self, object: usize) -> Option<&Pose> {
        match &self.poses[object] {
            Posed::NoMesh => None,
            Posed::Still(pose) => Some(pose),
            Posed::Moving(it) => {
                let work_out = || Pose::new(&it.rest.model, &it.plays, &it.edits);
                Some(it.pose.get_or_init(work_out))
            }
        }
    }

    /// The node that an anchor names, and its model's pose.
    fn node(&self, anchor: Anchor) -> Option<(usize, &Pose)> {
        Some((anchor.node?, self.pose(anchor.object)?))
    }

    pub fn matrix(&self, anchor: Anchor) -> Mat4 {
        match self.node(anchor) {
            Some((node, pose)) => self[anchor.object] * pose.matrices[node],
            None => self[anchor.object],
        }
    }

    /// Takes a piece's geometry to where it is now.
    pub fn matrix_of(&self, piece: &Piece) -> Mat4 {
        self.matrix_of_copy(piece, Mat4::IDENTITY)
    }

    /// The same in one of its object's copies.
    pub fn matrix_of_copy(&self, piece: &Piece, copy: Mat4) -> Mat4 {
        let matrix = self[piece.anchor.object] * copy;
        match self.node(piece.anchor) {
            Some((node, pose)) => {
                matrix * pose.matrices[node] * piece.geometry.rest.matrices[node].inverse()
            }
            None => matrix,
        }
    }

    /// The middle of an object's or a node's bounds.
    pub fn center(&self, objects: &[Object], anchor: Anchor) -> Vec3 {
        let center = match self.node(anchor) {
            Some((node, pose)) => pose.center_of(node),
            None => objects[anchor.object].bounds().center(),
        };
        self[anchor.object].transform_point3(center)
    }

    /// A vector. One that names an object is measured from that object's centre.
    pub fn point(&self, objects: &[Object], value: &Value, clock: Clock<'_>) -> Vec3 {
        let origin = value.anchor.map(|anchor| self.center(objects, anchor));
        clock.vector(value) + origin.unwrap_or(Vec3::ZERO)
    }

    /// Whether its model hides the node that an anchor names.
    pub fn hides(&self, anchor: Anchor) -> bool {
        self.node(anchor)
            .is_some_and(|(node, pose)| !pose.visible[node])
    }
}
