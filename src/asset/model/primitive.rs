//! Turns glTF primitives of any mode into meshes of points, lines or triangles.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use glam::{Vec3, Vec4};

use super::accessor::{Accessors, Numbers};
use super::document::reserve;
use super::draco;
use super::material::Material;
use super::schema::{Fault, Primitive, Root, index_in, pick};
use crate::asset::mesh::{Detail, Mesh, Morph, Topology, Vertex, Weights};
use crate::files::Extras;
use crate::limits;

pub const VARIANTS: &str = "KHR_materials_variants";
const DRACO: &str = "KHR_draco_mesh_compression";

/// A primitive that has been read.
#[derive(Clone)]
pub struct MeshPiece {
    pub mesh: Arc<Mesh>,
    pub material: Option<Arc<Material>>,
    pub variants: Arc<HashMap<usize, Arc<Material>>>,
    /// `None` if it has no skinning weights.
    pub highest_joint: Option<u32>,
}

/// All of a primitive but its material.
#[derive(PartialEq, Eq, Hash)]
struct Identity<'a> {
    attributes: &'a BTreeMap<String, usize>,
    indices: Option<usize>,
    mode: Option<u32>,
    targets: &'a [BTreeMap<String, usize>],
    draco: &'a serde_json::Value,
    second_uv_set: usize,
}

impl<'a> Identity<'a> {
    fn of(primitive: &'a Primitive, second_uv_set: usize) -> Self {
        Self {
            attributes: &primitive.attributes,
            indices: primitive.indices,
            mode: primitive.mode,
            targets: &primitive.targets,
            draco: &primitive.extensions[DRACO],
            second_uv_set,
        }
    }
}

/// The primitives of each of the file's meshes. Those that are alike share one `Mesh`.
pub fn read_all(
    accessors: &mut Accessors<'_>,
    materials: &[Arc<Material>],
) -> Fault<Vec<Vec<MeshPiece>>> {
    let json = &accessors.document.json;
    let users = users_of_positions(json);
    let mut known: HashMap<Identity<'_>, (Arc<Mesh>, Option<u32>)> = HashMap::new();
    let mut vertices_left = limits::MODEL_VERTICES;
    let mut meshes = Vec::new();
    for mesh in &json.meshes {
        let mut pieces = Vec::new();
        for primitive in &mesh.primitives {
            let material = primitive.material.map(|it| pick(materials, it, "material"));
            let material = material.transpose()?.cloned();
            let variants = variants(primitive, materials)?;
            let of_variants = variants.values().filter_map(|it| it.second_uv_set());
            let uv_set = material.as_ref().and_then(|it| it.second_uv_set());
            let uv_set = uv_set.or(of_variants.min()).unwrap_or(1);
            let (mesh, highest_joint) = match known.entry(Identity::of(primitive, uv_set)) {
                Entry::Occupied(read) => read.get().clone(),
                Entry::Vacant(unread) => {
                    let is_shared = users[&primitive.attributes.get("POSITION")] > 1;
                    let mesh = read(accessors, primitive, uv_set, is_shared, &mut vertices_left)?;
                    let all_weights = mesh.weights.iter().chain(&mesh.more_weights);
                    let highest_joint = all_weights.flat_map(|bound| bound.joints).max();
                    unread.insert((Arc::new(mesh), highest_joint)).clone()
                }
            };
            pieces.push(MeshPiece {
                mesh,
                material,
                variants: Arc::new(variants),
                highest_joint,
            });
        }
        meshes.push(pieces);
    }
    Ok(meshes)
}

fn variants(
    primitive: &Primitive,
    materials: &[Arc<Material>],
) -> Fault<HashMap<usize, Arc<Material>>> {
    let mut variants = HashMap::new();
    let mappings = primitive.extensions[VARIANTS]["mappings"].as_array();
    for mapping in mappings.into_iter().flatten() {
        let index = index_in(&mapping["material"]).ok_or("a variant names no material")?;
        let material = pick(materials, index, "material")?;
        let numbers = mapping["variants"].as_array().into_iter().flatten();
        for number in numbers.filter_map(index_in) {
            variants.insert(number, material.clone());
        }
    }
    Ok(variants)
}

/// How many primitives take their positions from each accessor.
fn users_of_positions(json: &Root) -> HashMap<Option<&usize>, usize> {
    let mut users = HashMap::new();
    for primitive in json.meshes.iter().flat_map(|mesh| &mesh.primitives) {
        *users
            .entry(primitive.attributes.get("POSITION"))
            .or_default() += 1;
    }
    users
}

/// A primitive's accessors. One that it lacks is empty.
struct Attributes {
    positions: Arc<Numbers>,
    normals: Arc<Numbers>,
    uvs: Arc<Numbers>,
    second_uvs: Arc<Numbers>,
    colors: Arc<Numbers>,
    tangents: Arc<Numbers>,
    /// The joints and their weights, in sets of four.
    skinning: Vec<[Arc<Numbers>; 2]>,
    /// The positions, normals and tangents of each morph target.
    targets: Vec<[Arc<Numbers>; 3]>,
}

impl Attributes {
    fn read(
        accessors: &mut Accessors<'_>,
        primitive: &Primitive,
        second_uv_set: usize,
        mut decoded: BTreeMap<String, Arc<Numbers>>,
    ) -> Fault<Self> {
        let mut targets = Vec::new();
        for target in &primitive.targets {
            let positions = accessors.read_optional(target.get("POSITION").copied())?;
            let normals = accessors.read_optional(target.get("NORMAL").copied())?;
            let tangents = accessors.read_optional(target.get("TANGENT").copied())?;
            targets.push([positions, normals, tangents]);
        }
        let mut read = |name: &str| match decoded.remove(name) {
            Some(numbers) => Ok(numbers),
            None => accessors.read_optional(primitive.attributes.get(name).copied()),
        };
        let mut skinning = Vec::new();
        for set in 0.. {
            let joints = read(&format!("JOINTS_{set}"))?;
            if joints.is_empty() {
                break;
            }
            skinning.push([joints, read(&format!("WEIGHTS_{set}"))?]);
        }
        let normals = read("NORMAL")?;
        Ok(Self {
            positions: read("POSITION")?,
            uvs: read("TEXCOORD_0")?,
            second_uvs: read(&format!("TEXCOORD_{second_uv_set}"))?,
            colors: read("COLOR_0")?,
            // They belong to the normals, and mean nothing on flat faces.
            tangents: if normals.is_empty() {
                Arc::default()
            } else {
                read("TANGENT")?
            },
            normals,
            skinning,
            targets,
        })
    }

    fn bytes_per_vertex(&self) -> usize {
        size_of::<Vertex>()
            + size_of::<Detail>()
            + self.skinning.len() * size_of::<Weights>()
            + self.targets.len() * size_of::<Morph>()
    }

    fn add_vertex(&self, index: usize, mesh: &mut Mesh) {
        mesh.vertices.push(Vertex {
            position: self.positions.get(index, [0.0; 3]).into(),
            normal: self.normals.get(index, [0.0; 3]).into(),
            uv: self.uvs.get(index, [0.0; 2]).into(),
            ..Vertex::default()
        });
        mesh.details.push(Detail {
            uv1: self.second_uvs.get(index, [0.0; 2]),
            color: self.colors.get(index, [1.0; 4]),
            tangent: self.tangents.get(index, [0.0; 4]),
        });
        let mut sets = self.weights_of(index).into_iter();
        mesh.weights.extend(sets.next());
        mesh.more_weights.extend(sets);
        for target in &self.targets {
            let [position, normal, tangent] = target
                .each_ref()
                .map(|changes| Vec3::from(changes.get(index, [0.0; 3])).extend(0.0));
            mesh.morphs.push(Morph {
                position,
                normal,
                tangent,
            });
        }
    }

    /// A vertex's sets of joints, with weights that add up to 1.
    fn weights_of(&self, index: usize) -> Vec<Weights> {
        let element = |numbers: &Numbers| Vec4::from(numbers.get(index, [0.0; 4]));
        let given = self.skinning.iter().map(|[_, weights]| element(weights));
        let sum: f32 = given.map(Vec4::element_sum).sum();
        let mut sets = Vec::new();
        for [joints, weights] in &self.skinning {
            let shares = if sum > 0.0 {
                element(weights) / sum
            } else {
                Vec4::X * f32::from(sets.is_empty())
            };
            // A joint with no weight may hold any number.
            let joints = Vec4::select(shares.cmpgt(Vec4::ZERO), element(joints), Vec4::ZERO);
            sets.push(Weights {
                joints: joints.as_uvec4().into(),
                weights: shares.into(),
            });
        }
        sets
    }
}

/// If its vertices are shared with other primitives, it takes only those that it uses.
fn read(
    accessors: &mut Accessors<'_>,
    primitive: &Primitive,
    second_uv_set: usize,
    is_shared: bool,
    vertices_left: &mut usize,
) -> Fault<Mesh> {
    let (attributes, indices) = attributes_and_indices(accessors, primitive, second_uv_set)?;
    let (topology, mut indices) = assemble(mode_of(primitive), indices)?;
    let taken = if is_shared {
        renumber(&mut indices)
    } else {
        (0..attributes.positions.len() as u32).collect()
    };
    let with_targets = taken.len().saturating_mul(attributes.targets.len().max(1));
    if with_targets > limits::VERTICES {
        return Err(format!(
            "a mesh is past the limit of {} vertices, counting each morph target's",
            limits::VERTICES
        ));
    }
    let too_many = || {
        format!(
            "its meshes together are past the limit of {} vertices",
            limits::MODEL_VERTICES
        )
    };
    *vertices_left = vertices_left
        .checked_sub(taken.len())
        .ok_or_else(too_many)?;
    reserve(
        accessors.files,
        taken.len() * attributes.bytes_per_vertex() + size_of_val(indices.as_slice()),
    )?;
    let mut mesh = Mesh {
        vertices: Vec::with_capacity(taken.len()),
        details: Vec::with_capacity(taken.len()),
        more_weight_count: attributes.skinning.len().saturating_sub(1),
        morph_count: attributes.targets.len(),
        faceted: attributes.normals.is_empty(),
        indices,
        topology,
        ..Mesh::default()
    };
    for index in taken {
        attributes.add_vertex(index as usize, &mut mesh);
    }
    Ok(mesh.finish())
}

fn attributes_and_indices(
    accessors: &mut Accessors<'_>,
    primitive: &Primitive,
    second_uv_set: usize,
) -> Fault<(Attributes, Vec<u32>)> {
    let mut decoded = BTreeMap::new();
    let mut indices = None;
    if let Some(extension) = primitive.extensions.get(DRACO) {
        accessors.files.use_extras(Extras::Media)?;
        let draco = draco::decode(accessors.document, primitive, extension)?;
        decoded = draco.attributes;
        indices = Some(draco.indices);
    } else if let Some(accessor) = primitive.indices {
        let numbers = accessors.read(accessor)?;
        indices = Some(numbers.values.iter().map(|index| *index as u32).collect());
    }
    let attributes = Attributes::read(accessors, primitive, second_uv_set, decoded)?;
    let count = attributes.positions.len();
    let indices = match indices {
        Some(indices) if count > 0 => indices,
        _ => (0..count as u32).collect(),
    };
    if let Some(index) = indices.iter().find(|index| **index as usize >= count) {
        return Err(format!("a mesh uses vertex {index}, but has only {count}"));
    }
    Ok((attributes, indices))
}

/// Returns the vertices that are used, in order, and makes the indices count through those.
fn renumber(indices: &mut [u32]) -> Vec<u32> {
    let mut used = indices.to_vec();
    used.sort_unstable();
    used.dedup();
    for index in indices {
        *index = used.partition_point(|vertex| vertex < index) as u32;
    }
    used
}

// glTF's codes for modes.
const POINTS: u32 = 0;
const LINES: u32 = 1;
const LINE_LOOP: u32 = 2;
const LINE_STRIP: u32 = 3;
const TRIANGLES: u32 = 4;
const TRIANGLE_STRIP: u32 = 5;
const TRIANGLE_FAN: u32 = 6;

/// Draco gives whole triangles, even of a strip.
fn mode_of(primitive: &Primitive) -> u32 {
    match primitive.mode {
        Some(TRIANGLE_STRIP) if primitive.extensions.get(DRACO).is_some() => TRIANGLES,
        mode => mode.unwrap_or(TRIANGLES),
    }
}

/// Unrolls loops, strips and fans.
fn assemble(mode: u32, mut indices: Vec<u32>) -> Fault<(Topology, Vec<u32>)> {
    if mode == LINE_LOOP {
        indices.extend(indices.first().copied());
    }
    match mode {
        POINTS => Ok((Topology::Points, indices)),
        LINES => Ok((Topology::Lines, indices)),
        LINE_LOOP | LINE_STRIP => {
            let ends = indices.windows(2).flatten().copied();
            Ok((Topology::Lines, ends.collect()))
        }
        TRIANGLES => Ok((Topology::Triangles, indices)),
        TRIANGLE_STRIP => {
            // Every other triangle is wound the other way.
            let numbered = indices.windows(3).enumerate();
            let corners =
                numbered.flat_map(|(n, three)| [three[0], three[1 + n % 2], three[2 - n % 2]]);
            Ok((Topology::Triangles, corners.collect()))
        }
        TRIANGLE_FAN => {
            let rim = indices.windows(2).skip(1);
            let corners = rim.flat_map(|two| [two[0], two[1], indices[0]]);
            Ok((Topology::Triangles, corners.collect()))
        }
        other => Err(format!("a primitive has mode {other}")),
    }
}
