//! A model as it is kept. A shape is a model of one part.

use std::collections::HashMap;
use std::sync::Arc;

use glam::{Mat4, Quat, Vec3, Vec4};

use super::clip::Clip;
use super::equipment::{Lamp, Lens};
use super::material::Material;
use super::property::Property;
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
    pub visible: Property,
    pub lens: Option<Lens>,
    pub lamp: Option<Lamp>,
}

/// One mesh with one material, at one node.
#[derive(Clone, Debug)]
pub struct Part {
    pub node: usize,
    pub mesh: Arc<Mesh>,
    /// A shape has none.
    pub material: Option<Arc<Material>>,
    /// Its material in some of the model's variants, by their numbers.
    pub variants: Arc<HashMap<usize, Arc<Material>>>,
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
    /// Of the properties that clips move.
    pub(super) values_at_rest: Vec<Vec4>,
    /// The names of its sets of materials.
    pub variants: Vec<String>,
    pub warnings: Vec<String>,
}

impl From<Mesh> for Model {
    fn from(mesh: Mesh) -> Self {
        let node = Node {
            parts: vec![0],
            visible: Property::fixed(1.0),
            ..Node::default()
        };
        let part = Part {
            node: 0,
            mesh: Arc::new(mesh),
            material: None,
            variants: Arc::default(),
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
    /// A node and all below it, or else the default scene's nodes, in the file's order.
    pub fn nodes_under(&self, root: Option<usize>) -> Vec<usize> {
        let mut pending = root.map_or_else(|| self.roots.clone(), |root| vec![root]);
        let mut nodes = Vec::new();
        while let Some(node) = pending.pop() {
            nodes.push(node);
            pending.extend(&self.nodes[node].children);
        }
        nodes.sort_unstable();
        nodes
    }

    /// The parts of those nodes.
    pub fn parts_under(&self, root: Option<usize>) -> Vec<Part> {
        let nodes = self.nodes_under(root).into_iter();
        let mut indices: Vec<&usize> = nodes.flat_map(|node| &self.nodes[node].parts).collect();
        indices.sort_unstable();
        indices
            .into_iter()
            .map(|index| self.parts[*index].clone())
            .collect()
    }

    /// By its name, or else by its number.
    pub fn node_named(&self, name: &str) -> Option<usize> {
        let numbered = || name.parse().ok().filter(|index| *index < self.nodes.len());
        self.node_names.get(name).copied().or_else(numbered)
    }
}
