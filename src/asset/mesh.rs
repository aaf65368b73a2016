//! Vertices and indices, as the GPU gets them.

use bytemuck::{Pod, Zeroable};
use glam::{Mat2, Mat4, Vec2, Vec3, Vec4};

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
    /// How uv changes along the two axes of `tangent_basis`, so that a deformation driven by uv gets true normals.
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
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Topology {
    Points,
    Lines,
    #[default]
    Triangles,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

impl Default for Bounds {
    fn default() -> Self {
        Self {
            min: Vec3::ZERO,
            max: Vec3::ZERO,
        }
    }
}

impl Bounds {
    pub fn around(points: impl IntoIterator<Item = Vec3>) -> Self {
        let each = points.into_iter().map(|point| Self {
            min: point,
            max: point,
        });
        each.reduce(|a, b| Self {
            min: a.min.min(b.min),
            max: a.max.max(b.max),
        })
        .unwrap_or_default()
    }

    pub fn center(self) -> Vec3 {
        self.min.midpoint(self.max)
    }

    pub fn radius(self) -> f32 {
        self.min.distance(self.max) / 2.0
    }

    pub fn corners(self, transform: Mat4) -> [Vec3; 8] {
        std::array::from_fn(|bits| {
            transform.transform_point3(Vec3::select(
                glam::BVec3::new(bits & 1 > 0, bits & 2 > 0, bits & 4 > 0),
                self.max,
                self.min,
            ))
        })
    }
}

#[derive(Clone, Debug, Default)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    /// One for each vertex, or empty; `weights` likewise.
    pub details: Vec<Detail>,
    pub weights: Vec<Weights>,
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

/// Two unit vectors with `a × b = normal` (Duff et al., 2017). `engine/mesh.wgsl` builds the same two.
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
    pub fn triangles(&self) -> &[[u32; 3]] {
        if self.topology == Topology::Triangles {
            self.indices.as_chunks().0
        } else {
            &[]
        }
    }

    /// Fills in what follows from the positions, uvs and indices.
    pub fn finish(mut self) -> Self {
        self.bounds = Bounds::around(self.vertices.iter().map(|vertex| vertex.position));
        let mut normals = vec![Vec3::ZERO; self.vertices.len()];
        let mut perimeter = 0.0_f64;
        for triangle in self.triangles() {
            let [a, b, c] = triangle.map(|index| self.vertices[index as usize].position);
            perimeter += f64::from(a.distance(b));
            triangle
                .iter()
                .for_each(|index| normals[*index as usize] += (b - a).cross(c - a));
        }
        for (vertex, around) in self.vertices.iter_mut().zip(normals) {
            vertex.normal = vertex.normal.normalize_or(around.normalize_or(Vec3::Y));
        }
        // Short enough to follow what the mesh can show, long enough for f32 to tell the points apart.
        let reach = self
            .bounds
            .min
            .abs()
            .max(self.bounds.max.abs())
            .max_element()
            .max(1e-6);
        self.probe = ((perimeter / self.triangles().len().max(1) as f64) as f32 / 8.0)
            .max(reach * 1e-4)
            .min(reach * 4e-3);
        self.find_uv_slopes();
        if self.topology == Topology::Triangles {
            self.indices.truncate(self.indices.len() / 3 * 3);
        }
        self
    }

    /// A least-squares fit, at each vertex, of the change of uv along its edges.
    fn find_uv_slopes(&mut self) {
        let mut sums = vec![(Mat2::ZERO, Mat2::ZERO); self.vertices.len()];
        let outer = |a: Vec2, b: Vec2| Mat2::from_cols(a * b.x, a * b.y);
        for triangle in self.triangles() {
            for (corner, index) in triangle.iter().enumerate() {
                let here = self.vertices[*index as usize];
                let basis = tangent_basis(here.normal);
                for step in [1, 2] {
                    let there = self.vertices[triangle[(corner + step) % 3] as usize];
                    let edge =
                        Vec2::from(basis.map(|axis| axis.dot(there.position - here.position)));
                    sums[*index as usize].0 += outer(edge, edge);
                    sums[*index as usize].1 += outer(there.uv - here.uv, edge);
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
    /// barycentric coordinates on any back end. A vertex is duplicated only where its number clashes.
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
        let mut copies = vec![[None::<u32>; 3]; self.vertices.len()];
        let (mut origins, mut indices) = (Vec::<(usize, usize)>::new(), Vec::new());
        for triangle in self.triangles() {
            let missing = |order: &[usize; 3]| {
                (0..3)
                    .filter(|corner| copies[triangle[*corner] as usize][order[*corner]].is_none())
                    .count()
            };
            for (index, corner) in triangle
                .iter()
                .zip(ORDERS.into_iter().min_by_key(missing).unwrap_or_default())
            {
                indices.push(*copies[*index as usize][corner].get_or_insert_with(|| {
                    origins.push((*index as usize, corner));
                    origins.len() as u32 - 1
                }));
            }
        }
        fn pick<T: Copy>(from: &[T], each: usize, origins: &[(usize, usize)]) -> Vec<T> {
            origins
                .iter()
                .filter_map(|(index, _)| from.get(index * each..(index + 1) * each))
                .flatten()
                .copied()
                .collect()
        }
        Self {
            vertices: origins
                .iter()
                .map(|(index, corner)| Vertex {
                    corner: *corner as u32,
                    ..self.vertices[*index]
                })
                .collect(),
            details: pick(&self.details, 1, &origins),
            weights: pick(&self.weights, 1, &origins),
            morphs: pick(&self.morphs, self.morph_count, &origins),
            indices,
            ..*self
        }
    }
}
