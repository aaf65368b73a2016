//! A model as it is kept. A shape is a model of one part.

use std::collections::HashMap;
use std::sync::Arc;

use glam::{Mat4, Quat, Vec3};

use super::clip::Clip;
use super::material::Material;
use crate::asset::mesh::Mesh;

/// A node's place within its parent.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub translation: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
}

impl Default for Placement {
    fn default() -> Self {
        Self {
            translation: Vec3::ZERO,
            rotation: Quat::IDENTITY,
            scale: Vec3::ONE,
        }
    }
}

impl Placement {
    pub fn matrix(self) -> Mat4 {
        Mat4::from_scale_rotation_translation(self.scale, self.rotation, self.translation)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Node {
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    /// The file's matrix, for a node that has one in place of a placement.
    pub matrix: Option<Mat4>,
    pub placement: Placement,
    /// The weights of its mesh's morph targets.
    pub weights: Arc<[f32]>,
    /// Indices into the model's parts.
    pub parts: Vec<usize>,
}

/// One mesh with one material, at one node.
#[derive(Clone, Debug)]
pub struct Part {
    pub node: usize,
    pub mesh: Arc<Mesh>,
    /// A shape has none.
    pub material: Option<Arc<Material>>,
    pub skin: Option<usize>,
    /// Where GPU instancing repeats it within its node; empty for a part that stands once.
    pub copies: Arc<[Mat4]>,
}

impl Part {
    /// With those of every copy.
    pub fn vertex_count(&self) -> u64 {
        self.mesh.vertices.len() as u64 * self.copies.len().max(1) as u64
    }
}

#[derive(Debug)]
pub struct Skin {
    pub joints: Vec<usize>,
    pub inverse_binds: Vec<Mat4>,
}

#[derive(Debug, Default)]
pub struct Model {
    pub nodes: Vec<Node>,
    /// The first node that has each name.
    pub node_names: HashMap<String, usize>,
    /// Node indices, parents first.
    pub(super) order: Vec<usize>,
    /// The nodes that the file's default scene starts from.
    pub(super) roots: Vec<usize>,
    pub(super) parts: Vec<Part>,
    pub(super) skins: Vec<Skin>,
    pub clips: Vec<Clip>,
    pub warnings: Vec<String>,
}

impl From<Mesh> for Model {
    fn from(mesh: Mesh) -> Self {
        let node = Node {
            parts: vec![0],
            ..Node::default()
        };
        let part = Part {
            node: 0,
            mesh: Arc::new(mesh),
            material: None,
            skin: None,
            copies: Arc::new([]),
        };
        Self {
            nodes: vec![node],
            order: vec![0],
            roots: vec![0],
            parts: vec![part],
            ..Self::default()
        }
    }
}

impl Model {
    /// The parts of a node and its children, or else of the default scene.
    pub fn parts_under(&self, root: Option<usize>) -> Vec<Part> {
        let mut pending = root.map_or_else(|| self.roots.clone(), |root| vec![root]);
        let mut indices: Vec<usize> = Vec::new();
        while let Some(node) = pending.pop() {
            indices.extend(&self.nodes[node].parts);
            pending.extend(&self.nodes[node].children);
        }
        indices.sort_unstable();
        indices
            .into_iter()
            .map(|index| self.parts[index].clone())
            .collect()
    }
}
