//! Vertices and indices, as the GPU gets them.

use bytemuck::{Pod, Zeroable};
use glam::{Mat2, Vec2, Vec3, Vec4};

use super::bounds::Bounds;

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
    /// How uv changes along the two axes of `tangent_basis`, so that a deformation driven by uv
    /// gets true normals.
    pub uv_slopes: [Vec2; 2],
    /// 0, 1 or 2; after `with_corners`, different at each corner of every triangle.
    pub corner: u32,
}

/// What only glTF meshes have.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Detail {
    pub uv1: [f32; 2],
    pub color: [f32; 4],
    /// All zero if the file has none.
    pub tangent: [f32; 4],
}

/// What a vertex of a solid text or SVG knows of the letter or the path that it belongs to.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Letter {
    pub center: Vec2,
    pub number: f32,
    /// Of the mesh's letters.
    pub count: f32,
    pub color: Vec4,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Weights {
    pub joints: [u32; 4],
    pub weights: [f32; 4],
}

/// One morph target's change to one vertex.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Morph {
    pub position: Vec4,
    pub normal: Vec4,
    pub tangent: Vec4,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Topology {
    Points,
    Lines,
    #[default]
    Triangles,
}

#[derive(Clone, Debug, Default)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    /// One for each vertex, or empty; `letters` and `weights` likewise.
    pub details: Vec<Detail>,
    pub letters: Vec<Letter>,
    pub weights: Vec<Weights>,
    /// For each vertex in turn, its `more_weight_count` further sets of joints.
    pub more_weights: Vec<Weights>,
    pub more_weight_count: usize,
    /// For each vertex in turn, each of its `morph_count` targets.
    pub morphs: Vec<Morph>,
    pub morph_count: usize,
    pub indices: Vec<u32>,
    pub topology: Topology,
    /// It came with no normals, so its triangles are shaded flat.
    pub faceted: bool,
    pub bounds: Bounds,
    /// How far beside a vertex to look when finding the normal of a deformed surface.
    pub probe: f32,
}

/// Two unit vectors with `a × b = normal` (Duff et al., 2017). `engine/mesh.wgsl` builds the same
/// two.
fn tangent_basis(normal: Vec3) -> [Vec3; 2] {
    let sign = if normal.z >= 0.0 { 1.0 } else { -1.0 };
    let a = -1.0 / (sign + normal.z);
    let b = normal.x * normal.y * a;
    [
        Vec3::new(
            1.0 + sign * normal.x * normal.x * a,
            sign * b,
            -sign * normal.x,
        ),
        Vec3::new(b, sign + normal.y * normal.y * a, -normal.y),
    ]
}

impl Mesh {
    /// What it takes on a device.
    pub fn bytes(&self) -> u64 {
        let sizes = [
            size_of_val(self.vertices.as_slice()),
            size_of_val(self.details.as_slice()),
            size_of_val(self.letters.as_slice()),
            size_of_val(self.weights.as_slice()),
            size_of_val(self.more_weights.as_slice()),
            size_of_val(self.morphs.as_slice()),
            size_of_val(self.indices.as_slice()),
        ];
        sizes.iter().sum::<usize>() as u64
    }

    pub fn triangles(&self) -> &[[u32; 3]] {
        if self.topology == Topology::Triangles {
            self.indices.as_chunks().0
        } else {
            &[]
        }
    }

    /// The furthest that a step of 1 in u, and one in v, leads along each axis.
    pub fn uv_reach(&self) -> [Vec3; 2] {
        let mut reach = [Vec3::ZERO; 2];
        for triangle in self.triangles() {
            let [a, b, c] = triangle.map(|index| &self.vertices[index as usize]);
            let uv_from_sides = Mat2::from_cols(b.uv - a.uv, c.uv - a.uv);
            if uv_from_sides.determinant() == 0.0 {
                continue;
            }
            let sides_from_uv = uv_from_sides.inverse();
            for (axis, most) in reach.iter_mut().enumerate() {
                let Vec2 { x, y } = sides_from_uv.col(axis);
                let step = (b.position - a.position) * x + (c.position - a.position) * y;
                *most = most.max(step.abs());
            }
        }
        reach
    }

    /// Each joint of a vertex, with its weight.
    pub fn influences(&self, vertex: usize) -> impl Iterator<Item = (u32, f32)> {
        let count = self.more_weight_count;
        let more = &self.more_weights[vertex * count..][..count];
        let sets = self.weights.get(vertex).into_iter().chain(more);
        sets.flat_map(|set| set.joints.into_iter().zip(set.weights))
    }

    /// Fills in what follows from the positions, uvs and indices.
    pub fn finish(mut self) -> Self {
        if self.topology == Topology::Triangles {
            self.indices.truncate(self.indices.len() / 3 * 3);
        }
        self.bounds = Bounds::around(self.vertices.iter().map(|vertex| vertex.position));
        self.probe = self.probe_length();
        self.fill_in_normals();
        self.find_uv_slopes();
        self
    }

    fn corners_of(&self, triangle: &[u32; 3]) -> [Vec3; 3] {
        triangle.map(|index| self.vertices[index as usize].position)
    }

    /// Short enough to follow what the mesh can show, long enough for f32 to tell the points apart.
    fn probe_length(&self) -> f32 {
        let mut edge_sum = 0.0;
        for triangle in self.triangles() {
            let [a, b, _] = self.corners_of(triangle);
            edge_sum += f64::from(a.distance(b));
        }
        let usual_edge = (edge_sum / self.triangles().len().max(1) as f64) as f32;
        let furthest = self.bounds.min.abs().max(self.bounds.max.abs());
        let reach = furthest.max_element().max(1e-6);
        (usual_edge / 8.0).max(reach * 1e-4).min(reach * 4e-3)
    }

    /// A vertex that has no normal gets the mean of the triangles round it.
    fn fill_in_normals(&mut self) {
        let mut sums = vec![Vec3::ZERO; self.vertices.len()];
        for triangle in self.triangles() {
            let [a, b, c] = self.corners_of(triangle);
            for index in triangle {
                sums[*index as usize] += (b - a).cross(c - a);
            }
        }
        for (vertex, sum) in self.vertices.iter_mut().zip(sums) {
            vertex.normal = vertex.normal.normalize_or(sum.normalize_or(Vec3::Y));
        }
    }

    /// A least-squares fit, at each vertex, of the change of uv along its edges.
    fn find_uv_slopes(&mut self) {
        let outer_product = |a: Vec2, b: Vec2| Mat2::from_cols(a * b.x, a * b.y);
        let mut sums = vec![(Mat2::ZERO, Mat2::ZERO); self.vertices.len()];
        for triangle in self.triangles() {
            for (corner, index) in triangle.iter().enumerate() {
                let here = self.vertices[*index as usize];
                let basis = tangent_basis(here.normal);
                let (spread, change) = &mut sums[*index as usize];
                for step in [1, 2] {
                    let there = self.vertices[triangle[(corner + step) % 3] as usize];
                    let offset = there.position - here.position;
                    let edge = Vec2::from(basis.map(|axis| axis.dot(offset)));
                    *spread += outer_product(edge, edge);
                    *change += outer_product(there.uv - here.uv, edge);
                }
            }
        }
        for (vertex, (spread, change)) in self.vertices.iter_mut().zip(sums) {
            let slopes = change * spread.inverse();
            vertex.uv_slopes = if slopes.is_finite() {
                [slopes.x_axis, slopes.y_axis]
            } else {
                [Vec2::ZERO; 2]
            };
        }
    }

    /// A copy in which each triangle's corners are numbered 0, 1 and 2 in some order, which gives
    /// barycentric coordinates on any back end. A vertex is duplicated only where its number
    /// clashes.
    pub fn with_corners(&self) -> Self {
        const ORDERS: [[usize; 3]; 6] = [
            [0, 1, 2],
            [0, 2, 1],
            [1, 0, 2],
            [1, 2, 0],
            [2, 0, 1],
            [2, 1, 0],
        ];
        if self.topology != Topology::Triangles {
            return self.clone();
        }
        // For each old vertex and each number, the new vertex that has it.
        let mut copies = vec![[None::<u32>; 3]; self.vertices.len()];
        let mut originals = Vec::new();
        let mut vertices = Vec::new();
        let mut indices = Vec::new();
        for triangle in self.triangles() {
            let triangle = triangle.map(|index| index as usize);
            let copies_lacking = |order: &[usize; 3]| {
                let numbered = triangle.iter().zip(order);
                numbered
                    .filter(|(index, corner)| copies[**index][**corner].is_none())
                    .count()
            };
            let order = ORDERS
                .into_iter()
                .min_by_key(copies_lacking)
                .unwrap_or_default();
            for (index, corner) in triangle.into_iter().zip(order) {
                let copy = copies[index][corner].get_or_insert_with(|| {
                    originals.push(index);
                    vertices.push(Vertex {
                        corner: corner as u32,
                        ..self.vertices[index]
                    });
                    vertices.len() as u32 - 1
                });
                indices.push(*copy);
            }
        }
        Self {
            vertices,
            details: gather(&self.details, 1, &originals),
            letters: gather(&self.letters, 1, &originals),
            weights: gather(&self.weights, 1, &originals),
            more_weights: gather(&self.more_weights, self.more_weight_count, &originals),
            morphs: gather(&self.morphs, self.morph_count, &originals),
            indices,
            ..*self
        }
    }
}

/// The items of these vertices, from a list that has `per_vertex` for each or is empty.
fn gather<T: Copy>(items: &[T], per_vertex: usize, vertices: &[usize]) -> Vec<T> {
    let items_of = |vertex: &usize| items.get(vertex * per_vertex..(vertex + 1) * per_vertex);
    vertices
        .iter()
        .filter_map(items_of)
        .flatten()
        .copied()
        .collect()
}
