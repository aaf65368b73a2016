//! Turns a glTF primitive of any mode into a mesh of points, lines or triangles.

use std::collections::BTreeMap;

use glam::{Vec3, Vec4};

use super::accessor::Numbers;
use super::document::Document;
use super::schema::Primitive;
use super::{Fault, compressed};
use crate::asset::{Detail, Mesh, Morph, Topology, Vertex, Weights};
use crate::limits;

const READ: [&str; 8] = [
    "POSITION",
    "NORMAL",
    "TEXCOORD_0",
    "TEXCOORD_1",
    "COLOR_0",
    "TANGENT",
    "JOINTS_0",
    "WEIGHTS_0",
];

pub fn read(document: &Document, primitive: &Primitive) -> Fault<Mesh> {
    let (mut attributes, indices) = match primitive.extensions.get("KHR_draco_mesh_compression") {
        Some(extension) => compressed::draco(document, primitive, extension)
            .map(|(attributes, indices)| (attributes, Some(indices)))?,
        None => (
            BTreeMap::new(),
            primitive
                .indices
                .map(|index| document.numbers(index))
                .transpose()?
                .map(|read| read.values.iter().map(|index| *index as u32).collect()),
        ),
    };
    let each = READ.map(|name| {
        attributes.remove(name).map_or_else(
            || document.optional_numbers(primitive.attributes.get(name).copied()),
            Ok,
        )
    });
    let [
        positions,
        normals,
        uvs,
        second_uvs,
        colors,
        tangents,
        joints,
        weights,
    ] = each;
    let (positions, normals, uvs, second_uvs, colors, tangents, joints, weights) = (
        positions?,
        normals?,
        uvs?,
        second_uvs?,
        colors?,
        tangents?,
        joints?,
        weights?,
    );
    let count = positions.len();
    if count.saturating_mul(primitive.targets.len().max(1)) > limits::VERTICES {
        return Err(format!(
            "a mesh is past the limit of {} vertices, counting each morph target's",
            limits::VERTICES
        ));
    }
    let indices: Vec<u32> = indices
        .filter(|_| count > 0)
        .unwrap_or_else(|| (0..count as u32).collect());
    if let Some(index) = indices.iter().find(|index| **index as usize >= count) {
        return Err(format!("a mesh uses vertex {index}, but has only {count}"));
    }
    let (topology, indices) = assemble(primitive.mode.unwrap_or(4), indices)?;
    let vertex = |index: usize| Vertex {
        position: positions.get(index, [0.0; 3]).into(),
        normal: normals.get(index, [0.0; 3]).into(),
        uv: uvs.get(index, [0.0; 2]).into(),
        ..Vertex::default()
    };
    let detail = |index: usize| Detail {
        uv1: second_uvs.get(index, [0.0; 2]),
        color: colors.get(index, [1.0; 4]),
        tangent: tangents.get(index, [0.0; 4]),
    };
    let bind = |index: usize| {
        let shares = Vec4::from(weights.get(index, [0.0; 4]));
        let shares = if shares.element_sum() > 0.0 {
            shares / shares.element_sum()
        } else {
            Vec4::X
        };
        // A joint with no weight may hold any number.
        Weights {
            joints: Vec4::select(
                shares.cmpgt(Vec4::ZERO),
                joints.get(index, [0.0; 4]).into(),
                Vec4::ZERO,
            )
            .as_uvec4()
            .into(),
            weights: shares.into(),
        }
    };
    let mesh = Mesh {
        vertices: (0..count).map(vertex).collect(),
        details: (0..count).map(detail).collect(),
        weights: (0..count).filter(|_| joints.len() > 0).map(bind).collect(),
        morphs: morphs(document, primitive, count)?,
        morph_count: primitive.targets.len(),
        faceted: normals.len() == 0,
        indices,
        topology,
        ..Mesh::default()
    };
    Ok(mesh.finish())
}

fn morphs(document: &Document, primitive: &Primitive, count: usize) -> Fault<Vec<Morph>> {
    let read = |target: &BTreeMap<String, usize>| {
        Ok([
            document.optional_numbers(target.get("POSITION").copied())?,
            document.optional_numbers(target.get("NORMAL").copied())?,
        ])
    };
    let targets: Vec<[Numbers; 2]> = primitive.targets.iter().map(read).collect::<Fault<_>>()?;
    let change =
        |numbers: &Numbers, index: usize| Vec3::from(numbers.get(index, [0.0; 3])).extend(0.0);
    Ok((0..count)
        .flat_map(|index| {
            targets.iter().map(move |[position, normal]| Morph {
                position: change(position, index),
                normal: change(normal, index),
            })
        })
        .collect())
}

/// Unrolls loops, strips and fans.
fn assemble(mode: u32, mut indices: Vec<u32>) -> Fault<(Topology, Vec<u32>)> {
    Ok(match mode {
        0 => (Topology::Points, indices),
        1 => (Topology::Lines, indices),
        2 | 3 => {
            indices.extend(indices.first().copied().filter(|_| mode == 2));
            (
                Topology::Lines,
                indices.windows(2).flatten().copied().collect(),
            )
        }
        4 => (Topology::Triangles, indices),
        5 => (
            Topology::Triangles,
            indices
                .windows(3)
                .enumerate()
                .flat_map(|(n, three)| [three[0], three[1 + n % 2], three[2 - n % 2]])
                .collect(),
        ),
        6 => (
            Topology::Triangles,
            indices
                .windows(2)
                .skip(1)
                .flat_map(|two| [two[0], two[1], indices[0]])
                .collect(),
        ),
        _ => return Err(format!("a primitive has mode {mode}")),
    })
}
