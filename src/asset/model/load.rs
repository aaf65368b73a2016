//! Builds a `Model` from a glTF document, checking every index and the node tree.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use glam::{Mat4, Vec3};
use serde_json::Value;

use super::accessor::Accessors;
use super::clip::{Clip, rotation};
use super::document::{Document, reserve};
use super::material::Material;
use super::primitive::{self, MeshPiece};
use super::read_material::Materials;
use super::schema::{self, Fault, index_in, pick};
use super::structure::{Model, Node, Part, Placement, Skin};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::Files;
use crate::limits;

pub fn load(files: &mut Files, path: &Path) -> Result<Arc<Model>> {
    files.memo(path, |files| {
        let bytes = files.bytes(path)?;
        let blame = |cause: String| Diagnostic::about(path, cause);
        let document = Document::open(files, path, &bytes).map_err(blame)?;
        build(files, &document).map_err(blame)
    })
}

fn build(files: &mut Files, document: &Document) -> Fault<Model> {
    let json = &document.json;
    let mut model = Model {
        nodes: nodes(json)?,
        ..Model::default()
    };
    model.order = parents_first(&model.nodes)?;
    model.roots = roots(json, &model)?;
    for (index, node) in json.nodes.iter().enumerate() {
        model.node_names.entry(node.name.clone()).or_insert(index);
    }

    let mut reader = Materials::new(document, files);
    let mut materials = Vec::new();
    for material in &json.materials {
        materials.push(Arc::new(reader.read(material)?));
    }
    let plain = Arc::new(reader.read(&Value::Null)?);
    for name in reader.unshaded {
        let path = document.path.display();
        model.warnings.push(format!(
            "{path}: {name} is not shaded, so the base material is shown"
        ));
    }

    let mut accessors = Accessors::new(document, files);
    for skin in &json.skins {
        model.skins.push(read_skin(&mut accessors, skin)?);
    }
    for (index, animation) in json.animations.iter().enumerate() {
        model
            .clips
            .push(Clip::read(&mut accessors, index, animation)?);
    }
    let mut parts = PartMaker {
        meshes: primitive::read_all(&mut accessors)?,
        accessors,
        materials,
        plain,
        known_copies: HashMap::new(),
    };
    for node in model.order.clone() {
        parts.add_to(&mut model, node)?;
    }
    Ok(model)
}

fn nodes(json: &schema::Root) -> Fault<Vec<Node>> {
    let mesh_weights: Vec<Arc<[f32]>> = json
        .meshes
        .iter()
        .map(|mesh| mesh.weights.as_slice().into())
        .collect();
    let mut nodes = Vec::new();
    for node in &json.nodes {
        let weights = match (&node.weights, node.mesh) {
            (Some(own), _) => own.as_slice().into(),
            (None, Some(mesh)) => pick(&mesh_weights, mesh, "mesh")?.clone(),
            (None, None) => Arc::default(),
        };
        nodes.push(Node {
            children: node.children.clone(),
            matrix: node.matrix.as_ref().map(Mat4::from_cols_array),
            placement: Placement {
                translation: node.translation.into(),
                rotation: rotation(&node.rotation.unwrap_or_default()),
                scale: node.scale.map_or(Vec3::ONE, Vec3::from),
            },
            weights,
            ..Node::default()
        });
    }
    for (parent, node) in json.nodes.iter().enumerate() {
        for &child in &node.children {
            pick(&nodes, child, "node")?;
            if nodes[child].parent.replace(parent).is_some() {
                return Err(format!("node {child} has two parents"));
            }
        }
    }
    Ok(nodes)
}

fn parents_first(nodes: &[Node]) -> Fault<Vec<usize>> {
    let is_root = |index: &usize| nodes[*index].parent.is_none();
    let mut order: Vec<usize> = (0..nodes.len()).filter(is_root).collect();
    let mut next = 0;
    while let Some(parent) = order.get(next) {
        order.extend(&nodes[*parent].children);
        next += 1;
    }
    if order.len() < nodes.len() {
        return Err("its nodes form a cycle".into());
    }
    Ok(order)
}

/// The topmost nodes of the default scene. A file with no scene shows all its nodes.
fn roots(json: &schema::Root, model: &Model) -> Fault<Vec<usize>> {
    let mut is_shown = vec![json.scenes.is_empty(); model.nodes.len()];
    if !json.scenes.is_empty() {
        for &root in &pick(&json.scenes, json.scene.unwrap_or(0), "scene")?.nodes {
            pick(&model.nodes, root, "node")?;
            is_shown[root] = true;
        }
    }
    let mut roots = Vec::new();
    for &node in &model.order {
        if model.nodes[node]
            .parent
            .is_some_and(|parent| is_shown[parent])
        {
            is_shown[node] = true;
        } else if is_shown[node] {
            roots.push(node);
        }
    }
    Ok(roots)
}

fn read_skin(accessors: &mut Accessors<'_>, skin: &schema::Skin) -> Fault<Skin> {
    let matrices = accessors.read_optional(skin.inverse_bind_matrices)?;
    let mut inverse_binds = Vec::new();
    for (index, joint) in skin.joints.iter().enumerate() {
        pick(&accessors.document.json.nodes, *joint, "node")?;
        let columns = matrices.get(index, Mat4::IDENTITY.to_cols_array());
        inverse_binds.push(Mat4::from_cols_array(&columns));
    }
    Ok(Skin {
        joints: skin.joints.clone(),
        inverse_binds,
    })
}

/// Makes a part of each primitive of each node's mesh.
struct PartMaker<'a> {
    accessors: Accessors<'a>,
    meshes: Vec<Vec<MeshPiece>>,
    materials: Vec<Arc<Material>>,
    /// For primitives that have no material.
    plain: Arc<Material>,
    /// By the accessors that they come from.
    known_copies: HashMap<[Option<usize>; 3], Arc<[Mat4]>>,
}

impl PartMaker<'_> {
    fn add_to(&mut self, model: &mut Model, node: usize) -> Fault<()> {
        let json = &self.accessors.document.json.nodes[node];
        let Some(mesh) = json.mesh else { return Ok(()) };
        let copies = self.copies(json)?;
        for piece in pick(&self.meshes, mesh, "mesh")? {
            if piece.mesh.indices.is_empty() {
                continue;
            }
            if model.parts.len() as u64 == limits::SCENE_PARTS {
                return Err(format!(
                    "its nodes have more than the limit of {} parts",
                    limits::SCENE_PARTS
                ));
            }
            let material = match piece.material {
                Some(index) => pick(&self.materials, index, "material")?,
                None => &self.plain,
            };
            let mut part = Part {
                node,
                mesh: piece.mesh.clone(),
                material: Some(material.clone()),
                skin: None,
                copies: copies.clone(),
            };
            if let (Some(skin), Some(joint)) = (json.skin, piece.highest_joint) {
                let joints = &pick(&model.skins, skin, "skin")?.joints;
                pick(joints, joint as usize, "joint")?;
                part.skin = Some(skin);
                part.copies = Arc::default();
            }
            model.nodes[node].parts.push(model.parts.len());
            model.parts.push(part);
        }
        Ok(())
    }

    fn copies(&mut self, node: &schema::Node) -> Fault<Arc<[Mat4]>> {
        let attributes = &node.extensions["EXT_mesh_gpu_instancing"]["attributes"];
        let indices = ["TRANSLATION", "ROTATION", "SCALE"].map(|name| index_in(&attributes[name]));
        if let Some(copies) = self.known_copies.get(&indices) {
            return Ok(copies.clone());
        }
        let translations = self.accessors.read_optional(indices[0])?;
        let rotations = self.accessors.read_optional(indices[1])?;
        let scales = self.accessors.read_optional(indices[2])?;
        let count = translations.len().max(rotations.len()).max(scales.len());
        if count > limits::INSTANCES {
            return Err(format!(
                "a node is past the limit of {} instances",
                limits::INSTANCES
            ));
        }
        reserve(self.accessors.files, count * size_of::<Mat4>())?;
        let placement = |index: usize| Placement {
            translation: translations.get(index, [0.0; 3]).into(),
            rotation: rotation(&rotations.get(index, [0.0; 4])),
            scale: scales.get(index, [1.0; 3]).into(),
        };
        let copies: Arc<[Mat4]> = (0..count).map(placement).map(Placement::matrix).collect();
        self.known_copies.insert(indices, copies.clone());
        Ok(copies)
    }
}
