use std::path::Path;
use std::sync::Arc;

use serde_json::{Value, json};

use super::*;
use crate::diagnostic::Result;
use crate::files::{Files, Memory};

const VERTICES: usize = 3000;

/// Accessor 0 has `VERTICES` positions, where vertex *n* has x = *n*. Accessor *k* + 1 has the
/// indices of the *k*th three.
fn model_with(primitives: Vec<Value>, extra_accessor: Value) -> Result<Arc<Model>> {
    let positions: Vec<[f32; 3]> = (0..VERTICES)
        .map(|n| [n as f32, (n % 2) as f32, 0.0])
        .collect();
    let indices: Vec<u16> = (0..150).collect();
    let bytes: Vec<u8> = [
        bytemuck::cast_slice(&positions),
        bytemuck::cast_slice(&indices),
    ]
    .concat();
    let accessor = |offset: usize, component: u32, count: usize, ty: &str| {
        json!({
            "bufferView": 0,
            "byteOffset": offset,
            "componentType": component,
            "count": count,
            "type": ty,
        })
    };
    let mut accessors = vec![accessor(0, 5126, VERTICES, "VEC3")];
    accessors.extend((0..50).map(|k| accessor(12 * VERTICES + 6 * k, 5123, 3, "SCALAR")));
    accessors.push(extra_accessor);
    let json = json!({
        "asset": { "version": "2.0" },
        "nodes": [{ "mesh": 0 }],
        "meshes": [{ "primitives": primitives }],
        "accessors": accessors,
        "bufferViews": [{ "buffer": 0, "byteLength": bytes.len() }],
        "buffers": [{ "uri": "model.bin" }],
    });
    let mut store = Memory::default();
    store.insert("model.gltf", json.to_string().into_bytes());
    store.insert("model.bin", bytes);
    load(&mut Files::new(store), Path::new("model.gltf"))
}

#[test]
fn primitives_that_share_an_accessor_take_only_their_own_vertices() {
    let primitive = |k: usize| json!({ "attributes": { "POSITION": 0 }, "indices": k + 1 });
    let model = model_with((0..50).map(primitive).collect(), json!({})).unwrap();
    let parts = model.parts_under(None);
    assert_eq!(parts.len(), 50);
    for (k, part) in parts.iter().enumerate() {
        let xs: Vec<usize> = part
            .mesh
            .vertices
            .iter()
            .map(|vertex| vertex.position.x as usize)
            .collect();
        assert_eq!(xs, [3 * k, 3 * k + 1, 3 * k + 2]);
        assert_eq!(part.mesh.indices, [0, 1, 2]);
    }
}

#[test]
fn primitives_that_are_alike_share_a_mesh() {
    let model = model_with(
        vec![json!({ "attributes": { "POSITION": 0 } }); 50],
        json!({}),
    )
    .unwrap();
    let parts = model.parts_under(None);
    assert_eq!(parts[0].mesh.vertices.len(), VERTICES);
    assert!(Arc::ptr_eq(&parts[0].mesh, &parts[49].mesh));
}

#[test]
fn a_count_that_the_file_has_no_data_for_is_refused() {
    let primitives = vec![json!({ "attributes": { "POSITION": 51 } })];
    let mut claim = json!({ "componentType": 5126, "count": 16_000_000, "type": "VEC3" });
    let error = model_with(primitives.clone(), claim.clone()).unwrap_err();
    assert!(
        error
            .message
            .contains("far more than the file has data for"),
        "{error}"
    );
    claim["bufferView"] = json!(0);
    let error = model_with(primitives, claim).unwrap_err();
    assert!(error.message.contains("needs 192000000 bytes"), "{error}");
}
