//! Geometry as optimisers write it: meshopt buffer views and Draco primitives.

use std::collections::BTreeMap;

use meshopt::ffi;
use serde_json::Value;

use super::Fault;
use super::accessor::Numbers;
use super::document::Document;
use super::schema::{PackedView, Primitive, index_in, pick};
use crate::limits;

/// The bytes of a view under `EXT_meshopt_compression`.
pub fn meshopt(view: &PackedView, packed: &[u8]) -> Fault<Vec<u8>> {
    let (count, stride) = (view.count, view.byte_stride);
    // These are the decoders' own preconditions, which they only assert.
    let decode = match view.mode.as_str() {
        "ATTRIBUTES" if (4..=256).contains(&stride) && stride % 4 == 0 => {
            ffi::meshopt_decodeVertexBuffer
        }
        "TRIANGLES" if matches!(stride, 2 | 4) && count % 3 == 0 => ffi::meshopt_decodeIndexBuffer,
        "INDICES" if matches!(stride, 2 | 4) => ffi::meshopt_decodeIndexSequence,
        mode => {
            return Err(format!(
                "a meshopt view has mode \"{mode}\" with a stride of {stride}"
            ));
        }
    };
    let filter = match (view.filter.as_str(), stride) {
        ("" | "NONE", _) => None,
        ("OCTAHEDRAL", 4 | 8) => Some(
            ffi::meshopt_decodeFilterOct
                as unsafe extern "C" fn(*mut std::ffi::c_void, usize, usize),
        ),
        ("COLOR", 4 | 8) => Some(ffi::meshopt_decodeFilterColor as _),
        ("QUATERNION", 8) => Some(ffi::meshopt_decodeFilterQuat as _),
        ("EXPONENTIAL", _) if stride % 4 == 0 => Some(ffi::meshopt_decodeFilterExp as _),
        (filter, _) => {
            return Err(format!(
                "a meshopt view has filter \"{filter}\" with a stride of {stride}"
            ));
        }
    };
    let length = count
        .checked_mul(stride)
        .filter(|length| *length as u64 <= limits::ASSET_BYTES)
        .ok_or("a meshopt view unpacks to more than the limit on a file's size")?;
    let mut words = vec![0_u32; length.div_ceil(4)];
    // SAFETY: `words` is aligned and holds `count * stride` bytes, the stride suits the decoder, and
    // the decoders check `packed` against its length. The safe wrappers need the stride as a type.
    if unsafe {
        decode(
            words.as_mut_ptr().cast(),
            count,
            stride,
            packed.as_ptr(),
            packed.len(),
        )
    } != 0
    {
        return Err("meshopt data is damaged".into());
    }
    if let Some(filter) = filter {
        // SAFETY: as above; a filter works in place on `count` elements.
        unsafe { filter(words.as_mut_ptr().cast(), count, stride) };
    }
    Ok(bytemuck::cast_slice(&words)[..length].to_vec())
}

/// The attributes and indices of a primitive under `KHR_draco_mesh_compression`.
pub fn draco(
    document: &Document,
    primitive: &Primitive,
    extension: &Value,
) -> Fault<(BTreeMap<String, Numbers>, Vec<u32>)> {
    let packed = document
        .view(index_in(&extension["bufferView"]).ok_or("a Draco primitive has no buffer view")?)?;
    let mut mesh = draco_core::Mesh::new();
    draco_core::MeshDecoder::new()
        .decode(&mut draco_core::DecoderBuffer::new(packed), &mut mesh)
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
        attributes.insert(
            name.clone(),
            accessor.finish(attribute.read_f32s(mesh.num_points(), accessor.width()?))?,
        );
    }
    Ok((
        attributes,
        mesh.faces().iter().flatten().map(|point| point.0).collect(),
    ))
}
