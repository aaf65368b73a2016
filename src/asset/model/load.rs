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
use super::primitive::{self, MeshPiece, VARIANTS};
use super::property::{Holder, Properties};
use super::read_material::Materials;
use super::schema::{self, Fault, index_in, pick};
use super::structure::{Model, Node, Part, Placement, Skin};
use super::{equipment, ignored};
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
    let mut properties = Properties::new(json);
    let mut model = Model {
        nodes: nodes(json, &mut properties)?,
        variants: variant_names(json),
        ..Model::default()
    };
    model.order = parents_first(&model.nodes)?;
    model.roots = roots(json, &model)?;
    for (index, node) in json.nodes.iter().enumerate() {
        model.node_names.entry(node.name.clone()).or_insert(index);
    }

    let mut reader = Materials::new(document, files, &mut properties);
    let mut materials = Vec::new();
    for (index, material) in json.materials.iter().enumerate() {
        let holder = Holder::new(material, format!("/materials/{index}"));
        materials.push(Arc::new(reader.read(&holder)?));
    }
    let plain = Arc::new(reader.read(&Holder::new(&Value::Null, String::new()))?);
    let mut warnings = reader.warnings;
    warnings.extend(ignored::warnings(json));

    let mut accessors = Accessors::new(document, files);
    for skin in &json.skins {
        model.skins.push(read_skin(&mut accessors, skin)?);
    }
    for (index, animation) in json.animations.iter().enumerate() {
        let clip = Clip::read(&mut accessors, &properties, index, animation)?;
        if let Some(first) = clip.ignored.first() {
            warnings.insert(format!(
                "the clip `{}` is played without {} of its channels, such as the one for {first}",
                clip.name,
                clip.ignored.len()
            ));
        }
        model.clips.push(clip);
    }
    model.values_at_rest = properties.at_rest;
    let of_file = |warning: &String| format!("{}: {warning}", document.path.display());
    model.warnings = warnings.iter().map(of_file).collect();
    let mut parts = PartMaker {
        meshes: primitive::read_all(&mut accessors, &materials)?,
        accessors,
        plain,
        known_copies: HashMap::new(),
    };
    for node in model.order.clone() {
        parts.add_to(&mut model, node)?;
    }
    Ok(model)
}

fn variant_names(json: &schema::Root) -> Vec<String> {
    let listed = json.extensions[VARIANTS]["variants"].as_array();
    let name = |variant: &Value| variant["name"].as_str().unwrap_or("").to_owned();
    listed.into_iter().flatten().map(name).collect()
}

fn nodes(json: &schema::Root, properties: &mut Properties) -> Fault<Vec<Node>> {
    let lenses = equipment::lenses(json, properties);
    let lamps = equipment::lamps(json, properties)?;
    let mesh_weights: Vec<Arc<[f32]>> = json
        .meshes
        .iter()
        .map(|mesh| mesh.weights.as_slice().into())
        .collect();
    let mut nodes = Vec::new();
    for (index, node) in json.nodes.iter().enumerate() {
        let extensions = Holder::new(&node.extensions, format!("/nodes/{index}/extensions"));
        let visibility = extensions.member("KHR_node_visibility");
        let lens = node.camera.map(|lens| pick(&lenses, lens, "camera"));
        let lamp = index_in(&node.extensions[equipment::LIGHTS]["light"]);
        let lamp = lamp.map(|lamp| pick(&lamps, lamp, "light"));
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
            visible: properties.read(&visibility, "visible", 1.0),
            lens: lens.transpose()?.copied(),
            lamp: lamp.transpose()?.copied(),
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
            let material = piece.material.as_ref().unwrap_or(&self.plain);
            let mut part = Part {
                node,
                mesh: piece.mesh.clone(),
                material: Some(material.clone()),
                variants: piece.variants.clone(),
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
