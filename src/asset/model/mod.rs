//! A model: parts hung on a tree of nodes, with materials, skins and clips. A shape is a model of one part.

mod accessor;
mod compressed;
mod document;
mod load;
mod material;
mod pose;
mod primitive;
mod schema;

use std::sync::Arc;

use glam::{Mat4, Quat, Vec3};

use super::{Bounds, Mesh};

pub use load::load;
pub use material::{AlphaMode, Material, Sampling, Wrap};
pub use pose::{Clip, Pose};

/// What is wrong with a file, before it is known by name.
type Fault<T> = Result<T, String>;

#[derive(Clone, Debug, Default)]
pub struct Node {
    pub name: String,
    pub parent: Option<usize>,
    /// The file's matrix, for a node that has one in place of the next three.
    matrix: Option<Mat4>,
    translation: Vec3,
    rotation: Quat,
    scale: Vec3,
    weights: Vec<f32>,
}

#[derive(Clone, Debug)]
pub struct Part {
    pub node: usize,
    pub mesh: Arc<Mesh>,
    /// A shape has none.
    pub material: Option<Arc<Material>>,
    pub skin: Option<usize>,
    /// Where GPU instancing repeats it within its node; empty for a part that stands once.
    pub copies: Arc<[Mat4]>,
    /// Whether the file's default scene shows it.
    in_scene: bool,
}

impl Part {
    pub fn with_mesh(&self, mesh: Arc<Mesh>) -> Self {
        Self {
            mesh,
            ..self.clone()
        }
    }
}

#[derive(Debug)]
struct Skin {
    joints: Vec<usize>,
    inverse_binds: Vec<Mat4>,
}

#[derive(Debug, Default)]
pub struct Model {
    pub nodes: Vec<Node>,
    /// Node indices, parents first.
    order: Vec<usize>,
    pub parts: Vec<Part>,
    skins: Vec<Skin>,
    pub clips: Vec<Clip>,
    pub warnings: Vec<String>,
}

impl From<Mesh> for Model {
    fn from(mesh: Mesh) -> Self {
        let part = Part {
            node: 0,
            mesh: Arc::new(mesh),
            material: None,
            skin: None,
            copies: Arc::new([]),
            in_scene: true,
        };
        Self {
            nodes: vec![Node {
                scale: Vec3::ONE,
                ..Node::default()
            }],
            order: vec![0],
            parts: vec![part],
            ..Self::default()
        }
    }
}

impl Model {
    /// The parts of a node and its children, or else of the default scene.
    pub fn parts_under(&self, root: Option<usize>) -> Vec<Part> {
        let mut inside = vec![false; self.nodes.len()];
        for index in &self.order {
            inside[*index] = Some(*index) == root
                || self.nodes[*index]
                    .parent
                    .is_some_and(|parent| inside[parent]);
        }
        self.parts
            .iter()
            .filter(|part| {
                if root.is_some() {
                    inside[part.node]
                } else {
                    part.in_scene
                }
            })
            .cloned()
            .collect()
    }

    /// A part's skinning matrices, or its copies; empty if it has neither.
    pub fn matrices(&self, part: &Part, pose: &Pose) -> Vec<Mat4> {
        match part.skin.map(|skin| &self.skins[skin]) {
            Some(skin) => skin
                .joints
                .iter()
                .zip(&skin.inverse_binds)
                .map(|(joint, inverse)| pose.matrices[*joint] * *inverse)
                .collect(),
            None => part
                .copies
                .iter()
                .map(|copy| pose.matrices[part.node] * *copy)
                .collect(),
        }
    }

    /// Each copy of a part's vertices in the model's space, and whether it is mirrored.
    fn placed(&self, part: &Part, pose: &Pose) -> impl Iterator<Item = (Vec<Vec3>, bool)> {
        let (mesh, matrices) = (&part.mesh, self.matrices(part, pose));
        let morphed = move |index: usize| {
            let targets = mesh.morphs[index * mesh.morph_count..][..mesh.morph_count]
                .iter()
                .zip(&pose.weights[part.node]);
            mesh.vertices[index].position
                + targets
                    .map(|(morph, weight)| morph.position.truncate() * *weight)
                    .sum::<Vec3>()
        };
        let places = if matrices.is_empty() || part.skin.is_some() {
            vec![pose.matrices[part.node]]
        } else {
            matrices.clone()
        };
        places.into_iter().map(move |place| {
            let position =
                |index: usize| match mesh.weights.get(index).filter(|_| part.skin.is_some()) {
                    Some(bound) => bound
                        .joints
                        .iter()
                        .zip(bound.weights)
                        .map(|(joint, weight)| {
                            matrices[*joint as usize].transform_point3(morphed(index)) * weight
                        })
                        .sum(),
                    None => place.transform_point3(morphed(index)),
                };
            (
                (0..mesh.vertices.len()).map(position).collect(),
                part.skin.is_none() && place.determinant() < 0.0,
            )
        })
    }

    pub fn bounds(&self, parts: &[Part], pose: &Pose) -> Bounds {
        Bounds::around(
            parts
                .iter()
                .flat_map(|part| self.placed(part, pose))
                .flat_map(|(positions, _)| positions),
        )
    }

    /// The parts' triangles in the model's space, wound to face outwards.
    pub fn triangles(&self, parts: &[Part], pose: &Pose) -> Vec<[Vec3; 3]> {
        let mut triangles = Vec::new();
        for part in parts {
            for (positions, mirrored) in self.placed(part, pose) {
                let wound = part
                    .mesh
                    .triangles()
                    .iter()
                    .map(|&[a, b, c]| if mirrored { [a, c, b] } else { [a, b, c] });
                triangles
                    .extend(wound.map(|triangle| triangle.map(|index| positions[index as usize])));
            }
        }
        triangles
    }
}
