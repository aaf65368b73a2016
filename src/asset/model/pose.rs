//! A model at one moment of its clips, and where its parts' vertices then lie.

use std::sync::Arc;

use glam::{Mat4, Vec3, Vec4};

use super::blend::{Blend, Play};
use super::property::Property;
use super::structure::{Model, Part};
use crate::asset::bounds::Bounds;

#[derive(Debug)]
pub struct Pose {
    pub model: Arc<Model>,
    /// For each node: its matrix in the model's space, its morph weights, and whether it shows.
    pub matrices: Vec<Mat4>,
    pub weights: Vec<Arc<[f32]>>,
    pub visible: Vec<bool>,
    /// Of the properties that clips move.
    pub values: Vec<Vec4>,
}

/// What a scene does to a node, on top of the file and the clips.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NodeEdit {
    pub node: usize,
    /// Within its parent.
    pub offset: Vec3,
    /// A turn and a scale about its own axes.
    pub inner: Mat4,
    pub visible: Option<bool>,
}

/// One copy of a part, in the model's space.
struct Posed {
    positions: Vec<Vec3>,
    is_mirrored: bool,
}

impl Pose {
    /// With no plays and no edits, it is at rest.
    pub fn new(model: &Arc<Model>, plays: &[Play], edits: &[NodeEdit]) -> Self {
        let blend = Blend::of(model, plays);
        let mut pose = Self {
            model: model.clone(),
            matrices: Vec::new(),
            weights: blend.weights,
            visible: Vec::new(),
            values: blend.values,
        };
        for (node, placement) in model.nodes.iter().zip(blend.placements) {
            let own = node.matrix.unwrap_or_else(|| placement.matrix());
            pose.matrices.push(own);
            pose.visible.push(pose.number(node.visible) > 0.0);
        }
        for edit in edits {
            let own = &mut pose.matrices[edit.node];
            *own = Mat4::from_translation(edit.offset) * *own * edit.inner;
            pose.visible[edit.node] = edit.visible.unwrap_or(pose.visible[edit.node]);
        }
        for &node in &model.order {
            if let Some(parent) = model.nodes[node].parent {
                pose.matrices[node] = pose.matrices[parent] * pose.matrices[node];
                pose.visible[node] &= pose.visible[parent];
            }
        }
        pose
    }

    pub fn read(&self, property: Property) -> Vec4 {
        property
            .slot
            .map_or(property.rest, |slot| self.values[slot])
    }

    pub fn number(&self, property: Property) -> f32 {
        self.read(property).x
    }

    /// The middle of what a node and its children draw, or else the node's own place.
    pub fn center_of(&self, node: usize) -> Vec3 {
        let parts = self.model.parts_under(Some(node));
        if parts.is_empty() {
            return self.matrices[node].w_axis.truncate();
        }
        let leaves_its_node = |part: &Part| part.skin.is_some() || !part.copies.is_empty();
        if parts.iter().any(leaves_its_node) {
            return self.bounds(&parts).center();
        }
        let corners = |part: &Part| part.mesh.bounds.corners(self.matrices[part.node]);
        Bounds::around(parts.iter().flat_map(corners)).center()
    }

    /// A part's skinning matrices, or its copies; empty if it has neither.
    pub fn matrices_of(&self, part: &Part) -> Vec<Mat4> {
        let Some(skin) = part.skin else {
            let node = self.matrices[part.node];
            return part.copies.iter().map(|copy| node * *copy).collect();
        };
        let skin = &self.model.skins[skin];
        let joints = skin.joints.iter().zip(&skin.inverse_binds);
        joints
            .map(|(joint, inverse_bind)| self.matrices[*joint] * *inverse_bind)
            .collect()
    }

    /// Whether a part, or a joint or a copy of it, is turned inside out.
    pub fn mirrors(&self, part: &Part) -> bool {
        let mut matrices = self.matrices_of(part);
        matrices.push(self.matrices[part.node]);
        matrices.iter().any(|matrix| matrix.determinant() < 0.0)
    }

    pub fn bounds(&self, parts: &[Part]) -> Bounds {
        let copies = parts.iter().flat_map(|part| self.copies_of(part));
        Bounds::around(copies.flat_map(|copy| copy.positions))
    }

    /// The parts' triangles in the model's space, wound to face outwards.
    pub fn triangles(&self, parts: &[Part]) -> Vec<[Vec3; 3]> {
        let mut triangles = Vec::new();
        for part in parts {
            for copy in self.copies_of(part) {
                for &[a, b, c] in part.mesh.triangles() {
                    let wound = if copy.is_mirrored {
                        [a, c, b]
                    } else {
                        [a, b, c]
                    };
                    triangles.push(wound.map(|index| copy.positions[index as usize]));
                }
            }
        }
        triangles
    }

    fn copies_of(&self, part: &Part) -> impl Iterator<Item = Posed> + use<> {
        let mut positions = self.morphed(part);
        let mut places = self.matrices_of(part);
        if part.skin.is_some() {
            skin(&mut positions, part, &places);
            places = vec![Mat4::IDENTITY];
        } else if places.is_empty() {
            places = vec![self.matrices[part.node]];
        }
        places.into_iter().map(move |place| Posed {
            positions: positions
                .iter()
                .map(|position| place.transform_point3(*position))
                .collect(),
            is_mirrored: place.determinant() < 0.0,
        })
    }

    fn morphed(&self, part: &Part) -> Vec<Vec3> {
        let mesh = &part.mesh;
        let mut positions = Vec::with_capacity(mesh.vertices.len());
        for (index, vertex) in mesh.vertices.iter().enumerate() {
            let targets = &mesh.morphs[index * mesh.morph_count..][..mesh.morph_count];
            let weighted = targets.iter().zip(self.weights[part.node].iter());
            let change: Vec3 = weighted
                .map(|(target, weight)| target.position.truncate() * *weight)
                .sum();
            positions.push(vertex.position + change);
        }
        positions
    }
}

fn skin(positions: &mut [Vec3], part: &Part, joints: &[Mat4]) {
    for (vertex, position) in positions.iter_mut().enumerate() {
        let influences = part.mesh.influences(vertex);
        let moved = influences
            .map(|(joint, weight)| joints[joint as usize].transform_point3(*position) * weight);
        *position = moved.sum();
    }
}
