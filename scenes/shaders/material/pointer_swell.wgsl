//! Raises a mound, with a moat round it, where the pointer meets the plane y = 0.

import package::lib::normal::raise_normal;

struct Params {
    /// Of the mound.
    height: f32, // = 1 range(-3, 3)
    /// To the moat's inner edge.
    radius: f32, // = 1 range(0.1, 5)
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let pointer = frame.pointer;
    let center = pointer.ray_origin - pointer.ray_direction * pointer.ray_origin.y / min(pointer.ray_direction.y, -1e-3);
    let offset = ((vertex.world_from_object * vec4f(vertex.position, 1.0)).xz - center.xz) / params.radius;
    let q = dot(offset, offset);
    let bell = params.height * exp(-q);
    var out = vertex;
    out.position.y += bell * (1.0 - q);
    out.normal = raise_normal(vertex.normal, offset * 2.0 * bell * (q - 2.0) / params.radius);
    return out;
}
