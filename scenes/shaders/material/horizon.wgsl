//! Bends a flat mesh down towards its border, so that a round horizon hides its edge.
//!
//! y −= drop · (d / radius)⁴, with d the XZ distance from the object's origin.

import package::lib::normal::raise_normal;

struct Params {
    /// How far the mesh has sunk at `radius`.
    drop: f32, // = 3 range(0, 20)
    /// In the object's units.
    radius: f32, // = 24 range(1, 100)
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let place = vertex.position.xz;
    let share = dot(place, place) / (params.radius * params.radius);
    let sag = params.drop * share * share;
    var out = vertex;
    out.position.y -= sag;
    out.normal = raise_normal(vertex.normal, -4.0 * sag * place / max(dot(place, place), 1e-6));
    return out;
}
