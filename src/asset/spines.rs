//! The lines that hold a thin mesh together.
//!
//! A triangle that is narrower than a pixel covers only some of the pixels along it, but a line
//! covers them all. So each triangle's longest edge is drawn as a line too.

use super::mesh::Mesh;

/// Pairs of indices, each edge once.
pub fn spines(mesh: &Mesh) -> Vec<u32> {
    let position = |index: u32| mesh.vertices[index as usize].position;
    let length = |[from, to]: [u32; 2]| position(from).distance_squared(position(to));
    let mut edges = Vec::new();
    for &[a, b, c] in mesh.triangles() {
        let mut longest = [a, b];
        for edge in [[b, c], [c, a]] {
            if length(edge) > length(longest) {
                longest = edge;
            }
        }
        longest.sort_unstable();
        edges.push(longest);
    }
    edges.sort_unstable();
    edges.dedup();
    edges.into_flattened()
}
