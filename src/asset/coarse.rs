//! Coarser versions of a mesh, for its instances that are small on screen. They share its vertices.

use meshopt::{SimplifyOptions, VertexDataAdapter};

use super::{Mesh, Vertex};

/// Fewer triangles are not worth simplifying, and more would hold up a load.
const TRIANGLES: std::ops::Range<usize> = 128..200_000;
/// Each version aims at this share of the triangles of the one before.
const SHARE: f32 = 0.7;

#[derive(Debug)]
pub struct Coarse {
    pub indices: Vec<u32>,
    /// An estimate of how far it strays from the mesh, in its units, with changes of normal, colour and uv counted in.
    pub error: f32,
}

impl Mesh {
    /// From fine to coarse, with errors that grow. `mapped` says whether anything reads the uvs.
    pub fn coarser(&self, mapped: bool) -> Vec<Coarse> {
        let positions =
            VertexDataAdapter::new(bytemuck::cast_slice(&self.vertices), size_of::<Vertex>(), 0);
        let (Ok(positions), true) = (
            positions,
            TRIANGLES.contains(&self.triangles().len()) && self.bounds.radius().is_finite(),
        ) else {
            return Vec::new();
        };
        let (normal, uv) = (0.1, f32::from(mapped));
        let weights = [normal, normal, normal, uv, uv, uv, uv, 1.0, 1.0, 1.0, 1.0];
        let attributes = self
            .vertices
            .iter()
            .enumerate()
            .flat_map(|(index, vertex)| {
                let (uv1, color) = self
                    .details
                    .get(index)
                    .map_or(([0.0; 2], [0.0; 4]), |detail| (detail.uv1, detail.color));
                [
                    &vertex.normal.to_array()[..],
                    &vertex.uv.to_array(),
                    &uv1,
                    &color,
                ]
                .concat()
            });
        let (attributes, locked): (Vec<f32>, _) =
            (attributes.collect(), vec![false; self.vertices.len()]);
        // Seams hold simplifying back, and only uvs need them kept.
        let mut options = SimplifyOptions::ErrorAbsolute | SimplifyOptions::LockBorder;
        options.set(SimplifyOptions::Permissive, !mapped);
        let simplify = |count: usize, least_error: f32| {
            let (mut error, wanted) = (0.0, (count as f32 * SHARE) as usize);
            let indices = meshopt::simplify_with_attributes_and_locks(
                &self.indices,
                &positions,
                &attributes,
                &weights,
                size_of_val(&weights),
                &locked,
                wanted,
                0.25 * self.bounds.radius(),
                options,
                Some(&mut error),
            );
            let worthwhile = (1..count * 4 / 5).contains(&indices.len());
            worthwhile.then(|| Coarse {
                indices: meshopt::optimize_vertex_cache(&indices, locked.len()),
                error: error.max(least_error),
            })
        };
        std::iter::successors(simplify(self.indices.len(), 0.0), |finer| {
            simplify(finer.indices.len(), finer.error)
        })
        .collect()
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
        let versions = sphere.coarser(false);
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
