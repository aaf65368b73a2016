//! Primitives under `KHR_draco_mesh_compression`.

use std::collections::BTreeMap;
use std::sync::Arc;

use draco_core::{DecoderBuffer, MeshDecoder};
use serde_json::Value;

use super::accessor::Numbers;
use super::document::Document;
use super::schema::{Fault, Primitive, index_in, pick};
use crate::limits;

pub struct Decoded {
    pub attributes: BTreeMap<String, Arc<Numbers>>,
    pub indices: Vec<u32>,
}

pub fn decode(document: &Document, primitive: &Primitive, extension: &Value) -> Fault<Decoded> {
    let view = index_in(&extension["bufferView"]).ok_or("a Draco primitive has no buffer view")?;
    let mut packed = DecoderBuffer::new(document.view(view)?);
    let mut mesh = draco_core::Mesh::new();
    MeshDecoder::new()
        .decode(&mut packed, &mut mesh)
        .map_err(|error| format!("Draco data is damaged: {error}"))?;
    if mesh.num_points() > limits::VERTICES {
        return Err(format!(
            "a mesh is past the limit of {} vertices",
            limits::VERTICES
        ));
    }
    let mut attributes = BTreeMap::new();
    for (name, accessor) in &primitive.attributes {
        let Some(id) = index_in(&extension["attributes"][name]) else {
            continue;
        };
        let accessor = pick(&document.json.accessors, *accessor, "accessor")?;
        let attribute = mesh
            .attribute_by_unique_id(id as u32)
            .ok_or_else(|| format!("Draco data lacks {name}"))?;
        let width = accessor.width()?;
        let values = accessor.normalize(attribute.read_f32s(mesh.num_points(), width));
        attributes.insert(name.clone(), Arc::new(Numbers::new(values, width)));
    }
    let indices = mesh.faces().iter().flatten().map(|point| point.0).collect();
    Ok(Decoded {
        attributes,
        indices,
    })
}
