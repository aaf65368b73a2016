//! A model at one moment of a clip, and where its parts' vertices then lie.

use std::sync::Arc;

use glam::{Mat4, Vec3};

use super::clip::{Property, rotation};
use super::structure::{Model, Part, Placement};
use crate::asset::bounds::Bounds;

#[derive(Debug)]
pub struct Pose {
    pub model: Arc<Model>,
    /// For each node, its matrix in the model's space and its morph weights.
    pub matrices: Vec<Mat4>,
    pub weights: Vec<Arc<[f32]>>,
}

/// One copy of a part, in the model's space.
struct Posed {
    positions: Vec<Vec3>,
    is_mirrored: bool,
}

impl Pose {
    /// At `time` of a looping clip, or at rest.
    pub fn new(model: &Arc<Model>, clip: Option<usize>, time: f64) -> Self {
        let nodes = &model.nodes;
        let mut placements: Vec<Placement> = nodes.iter().map(|node| node.placement).collect();
        let mut weights: Vec<Arc<[f32]>> = nodes.iter().map(|node| node.weights.clone()).collect();
        if let Some(clip) = clip {
            for (curve, value) in model.clips[clip].at(time) {
                let placement = &mut placements[curve.node];
                match curve.property {
                    Property::Translation => placement.translation = Vec3::from_slice(&value),
                    Property::Rotation => placement.rotation = rotation(&value),
                    Property::Scale => placement.scale = Vec3::from_slice(&value),
                    Property::Weights => weights[curve.node] = value.into(),
                }
            }
        }
        let mut matrices = vec![Mat4::IDENTITY; nodes.len()];
        for &index in &model.order {
            let own = nodes[index]
                .matrix
                .unwrap_or_else(|| placements[index].matrix());
            matrices[index] = nodes[index]
                .parent
                .map_or(own, |parent| matrices[parent] * own);
        }
        Self {
            model: model.clone(),
            matrices,
            weights,
        }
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
    for (position, bound) in positions.iter_mut().zip(&part.mesh.weights) {
        let influences = bound.joints.iter().zip(bound.weights);
        let moved = influences
            .map(|(joint, weight)| joints[*joint as usize].transform_point3(*position) * weight);
        *position = moved.sum();
    }
}
