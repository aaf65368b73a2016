//! Raises a mound, with a moat round it, where the pointer meets the plane y = 0.
//!
//! Put it after a `wave` with `per_pixel`: it adds itself to that height and normal too.

import package::lib::normal::raise_normal;

struct Params {
    /// Of the mound.
    height: f32, // = 1 range(-3, 3)
    /// To the moat's inner edge.
    radius: f32, // = 1 range(0.1, 5)
}

/// The height at a world point (in x), and its slope along X and Z.
fn mound(position: vec3f, params: Params) -> vec3f {
    let pointer = frame.pointer;
    let descent = min(pointer.ray_direction.y, -1e-3);
    let center = pointer.ray_origin - pointer.ray_direction * pointer.ray_origin.y / descent;
    let offset = (position.xz - center.xz) / params.radius;
    let q = dot(offset, offset);
    let bell = params.height * exp(-q);
    return bell * vec3f(1.0 - q, offset * 2.0 * (q - 2.0) / params.radius);
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let swell = mound((vertex.world_from_object * vec4f(vertex.position, 1.0)).xyz, params);
    var out = vertex;
    out.position.y += swell.x;
    out.normal = raise_normal(vertex.normal, swell.yz);
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let swell = mound(surface.position, params);
    var out = surface;
    out.local.y += swell.x;
    out.normal = raise_normal(surface.normal, swell.yz);
    return out;
}
