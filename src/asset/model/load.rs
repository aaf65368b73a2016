//! Builds a `Model` from a glTF document, checking every index and the node tree.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use glam::{Mat4, Vec3};
use serde_json::Value;

use super::document::Document;
use super::material::Reader;
use super::schema::{self, index_in, pick};
use super::{Clip, Fault, Model, Node, Part, Skin, pose, primitive};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::Files;
use crate::limits;

pub fn load(files: &mut Files, path: &Path) -> Result<Arc<Model>> {
    files.memo(path, |files| {
        let bytes = files.bytes(path)?;
        Document::open(files, path, &bytes)
            .and_then(|document| build(files, &document))
            .map_err(|cause| Diagnostic::about(path, cause))
    })
}

fn build(files: &mut Files, document: &Document) -> Fault<Model> {
    let json = &document.json;
    let (nodes, order) = tree(json)?;
    let skins: Vec<Skin> = json
        .skins
        .iter()
        .map(|skin| read_skin(document, skin))
        .collect::<Fault<_>>()?;
    let clips = json
        .animations
        .iter()
        .enumerate()
        .map(|(index, animation)| Clip::read(document, index, animation))
        .collect::<Fault<_>>()?;
    let mut reader = Reader {
        document,
        files,
        pictures: BTreeMap::new(),
        unshaded: BTreeSet::new(),
    };
    let materials: Vec<_> = json
        .materials
        .iter()
        .map(|material| reader.material(material).map(Arc::new))
        .collect::<Fault<_>>()?;
    let plain = Arc::new(reader.material(&Value::Null)?);
    let read_mesh = |mesh: &schema::Mesh| {
        mesh.primitives
            .iter()
            .map(|each| Ok((Arc::new(primitive::read(document, each)?), each.material)))
            .collect::<Fault<Vec<_>>>()
    };
    let meshes: Vec<_> = json.meshes.iter().map(read_mesh).collect::<Fault<_>>()?;

    let mut in_scene = vec![json.scenes.is_empty(); nodes.len()];
    if !json.scenes.is_empty() {
        for root in &pick(&json.scenes, json.scene.unwrap_or(0), "scene")?.nodes {
            pick(&nodes, *root, "node")?;
            in_scene[*root] = true;
        }
    }
    let mut parts = Vec::new();
    for node in order.iter().copied() {
        in_scene[node] |= nodes[node].parent.is_some_and(|parent| in_scene[parent]);
        let Some(mesh) = json.nodes[node].mesh else {
            continue;
        };
        let copies = copies(document, &json.nodes[node])?;
        for (mesh, material) in pick(&meshes, mesh, "mesh")?
            .iter()
            .filter(|(mesh, _)| !mesh.indices.is_empty())
        {
            let skin = json.nodes[node].skin.filter(|_| !mesh.weights.is_empty());
            if let Some(skin) = skin {
                let highest = mesh
                    .weights
                    .iter()
                    .flat_map(|bound| bound.joints)
                    .max()
                    .unwrap_or(0);
                pick(
                    &pick(&skins, skin, "skin")?.joints,
                    highest as usize,
                    "joint",
                )?;
            }
            let material = material
                .map_or(Ok(&plain), |index| pick(&materials, index, "material"))?
                .clone();
            let copies = if skin.is_some() {
                Arc::new([])
            } else {
                copies.clone()
            };
            parts.push(Part {
                node,
                mesh: mesh.clone(),
                material: Some(material),
                skin,
                copies,
                in_scene: in_scene[node],
            });
        }
    }
    let warnings = reader
        .unshaded
        .iter()
        .map(|name| {
            format!(
                "{}: {name} is not shaded, so the base material is shown",
                document.path.display()
            )
        })
        .collect();
    Ok(Model {
        nodes,
        order,
        parts,
        skins,
        clips,
        warnings,
    })
}

/// The nodes, and their indices with parents first.
fn tree(json: &schema::Root) -> Fault<(Vec<Node>, Vec<usize>)> {
    let mut nodes: Vec<Node> = Vec::new();
    for node in &json.nodes {
        let weights = node.weights.as_ref().or(node
            .mesh
            .and_then(|mesh| json.meshes.get(mesh))
            .map(|mesh| &mesh.weights));
        nodes.push(Node {
            name: node.name.clone(),
            parent: None,
            matrix: node.matrix.as_ref().map(Mat4::from_cols_array),
            translation: node.translation.into(),
            rotation: pose::rotation(&node.rotation.unwrap_or_default()),
            scale: node.scale.map_or(Vec3::ONE, Vec3::from),
            weights: weights.cloned().unwrap_or_default(),
        });
    }
    for (parent, child) in json
        .nodes
        .iter()
        .enumerate()
        .flat_map(|(parent, node)| node.children.iter().map(move |child| (parent, *child)))
    {
        pick(&nodes, child, "node")?;
        if nodes[child].parent.replace(parent).is_some() {
            return Err(format!("node {child} has two parents"));
        }
    }
    let mut order: Vec<usize> = (0..nodes.len())
        .filter(|index| nodes[*index].parent.is_none())
        .collect();
    let mut next = 0;
    while let Some(parent) = order.get(next) {
        order.extend(&json.nodes[*parent].children);
        next += 1;
    }
    if order.len() < nodes.len() {
        Err("its nodes form a cycle".into())
    } else {
        Ok((nodes, order))
    }
}

fn read_skin(document: &Document, skin: &schema::Skin) -> Fault<Skin> {
    skin.joints
        .iter()
        .try_for_each(|joint| pick(&document.json.nodes, *joint, "node").map(drop))?;
    let matrices = document.optional_numbers(skin.inverse_bind_matrices)?;
    let inverse_binds = (0..skin.joints.len())
        .map(|index| Mat4::from_cols_array(&matrices.get(index, Mat4::IDENTITY.to_cols_array())))
        .collect();
    Ok(Skin {
        joints: skin.joints.clone(),
        inverse_binds,
    })
}

fn copies(document: &Document, node: &schema::Node) -> Fault<Arc<[Mat4]>> {
    let read = |name: &str| {
        document.optional_numbers(index_in(
            &node.extensions["EXT_mesh_gpu_instancing"]["attributes"][name],
        ))
    };
    let (scales, rotations, translations) =
        (read("SCALE")?, read("ROTATION")?, read("TRANSLATION")?);
    let count = scales.len().max(rotations.len()).max(translations.len());
    if count > limits::INSTANCES {
        return Err(format!(
            "a node is past the limit of {} instances",
            limits::INSTANCES
        ));
    }
    let copy = |index: usize| {
        Mat4::from_scale_rotation_translation(
            scales.get(index, [1.0; 3]).into(),
            pose::rotation(&rotations.get(index, [0.0; 4])),
            translations.get(index, [0.0; 3]).into(),
        )
    };
    Ok((0..count).map(copy).collect())
}
