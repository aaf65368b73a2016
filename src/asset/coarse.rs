//! Coarser versions of a mesh, for its instances that are small on screen. They share its vertices.

use meshopt::{SimplifyOptions, VertexDataAdapter};

use super::mesh::{Mesh, Vertex};

/// Fewer triangles are not worth simplifying, and more would hold up a load.
const TRIANGLES: std::ops::Range<usize> = 128..200_000;
/// Each version aims at this share of the triangles of the one before.
const SHARE: f32 = 0.7;

#[derive(Debug)]
pub struct Coarse {
    pub indices: Vec<u32>,
    /// An estimate of how far it strays from the mesh, in its units, with changes of normal, colour
    /// and uv counted in.
    pub error: f32,
}

/// From fine to coarse, with errors that grow. `mapped` says whether anything reads the uvs.
pub fn coarser(mesh: &Mesh, mapped: bool) -> Vec<Coarse> {
    let mut versions = Vec::new();
    let Some(simplifier) = Simplifier::new(mesh, mapped) else {
        return versions;
    };
    let mut index_count = mesh.indices.len();
    let mut error = 0.0;
    while let Some(version) = simplifier.below(index_count, error) {
        index_count = version.indices.len();
        error = version.error;
        versions.push(version);
    }
    versions
}

struct Simplifier<'a> {
    mesh: &'a Mesh,
    positions: VertexDataAdapter<'a>,
    /// Each vertex's normal, both uvs and its colour.
    attributes: Vec<f32>,
    mapped: bool,
}

impl<'a> Simplifier<'a> {
    fn new(mesh: &'a Mesh, mapped: bool) -> Option<Self> {
        if !TRIANGLES.contains(&mesh.triangles().len()) || !mesh.bounds.radius().is_finite() {
            return None;
        }
        let bytes = bytemuck::cast_slice(&mesh.vertices);
        let positions = VertexDataAdapter::new(bytes, size_of::<Vertex>(), 0).ok()?;
        let mut attributes = Vec::new();
        for (index, vertex) in mesh.vertices.iter().enumerate() {
            let detail = mesh.details.get(index);
            attributes.extend(vertex.normal.to_array());
            attributes.extend(vertex.uv.to_array());
            attributes.extend(detail.map_or([0.0; 2], |detail| detail.uv1));
            attributes.extend(detail.map_or([0.0; 4], |detail| detail.color));
        }
        Some(Self {
            mesh,
            positions,
            attributes,
            mapped,
        })
    }

    /// The version after one with this many indices and this error, if it saves enough.
    fn below(&self, index_count: usize, finer_error: f32) -> Option<Coarse> {
        let normal = 0.1;
        let uv = f32::from(self.mapped);
        let weights = [normal, normal, normal, uv, uv, uv, uv, 1.0, 1.0, 1.0, 1.0];
        // Seams hold simplifying back, and only uvs need them kept.
        let mut options = SimplifyOptions::ErrorAbsolute | SimplifyOptions::LockBorder;
        options.set(SimplifyOptions::Permissive, !self.mapped);
        let vertex_count = self.mesh.vertices.len();
        let mut error = 0.0;
        let indices = meshopt::simplify_with_attributes_and_locks(
            &self.mesh.indices,
            &self.positions,
            &self.attributes,
            &weights,
            size_of_val(&weights),
            &vec![false; vertex_count],
            (index_count as f32 * SHARE) as usize,
            0.25 * self.mesh.bounds.radius(),
            options,
            Some(&mut error),
        );
        if indices.is_empty() || indices.len() >= index_count * 4 / 5 {
            return None;
        }
        Some(Coarse {
            indices: meshopt::optimize_vertex_cache(&indices, vertex_count),
            error: error.max(finer_error),
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::asset::shapes::Shape;

    #[test]
    fn a_coarser_sphere_strays_by_about_its_error() {
        let sphere = Shape::Sphere {
            radius: 3.0,
            segments: glam::uvec2(32, 16),
        }
        .mesh();
        let depth = |indices: &[u32]| {
            let middle = |triangle: &[u32]| {
                triangle
                    .iter()
                    .map(|index| sphere.vertices[*index as usize].position)
                    .sum::<glam::Vec3>()
                    / 3.0
            };
            indices
                .chunks(3)
                .map(|triangle| 3.0 - middle(triangle).length())
                .fold(0.0, f32::max)
        };
        let versions = super::coarser(&sphere, false);
        assert!(versions.len() >= 3);
        for version in versions {
            assert!(
                depth(&version.indices) - depth(&sphere.indices) <= 2.0 * version.error,
                "{} {}",
                depth(&version.indices),
                version.error
            );
        }
    }
}
