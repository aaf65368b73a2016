//! Builds her wings from loose leaves: each streams in from behind to its place, and grows there.
//!
//! A leaf is known by its colour, and the darkest rows land first.
//! Give the object `alpha_mode = "mask"`.

import package::lib::wing_leaf::{alpha_for, leaf_id, trimmed};

struct Params {
    /// 0 while all are loose, and 1 when all have landed.
    landed: f32, // = 1 range(0, 1)
}

/// The share of the whole time that one leaf takes to land.
const FLIGHT = 0.3;
/// The size of a loose leaf, beside that of a grown one.
const LOOSE = 0.44;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let id = leaf_id(vertex.color);
    let order = sqrt(vertex.color.g);
    let left = 1.0 - saturate((params.landed - (1.0 - FLIGHT) * order) / FLIGHT);
    let side = sign(vertex.position.x);
    let scatter = vec2f(random(id, 0u), random(id, 1u));
    let trailing = vec3f(side * (0.3 + 0.6 * scatter.x), 0.9 * scatter.y - 0.6, -0.9);
    var out = vertex;
    out.position += left * left * trailing;
    out.normal = vertex.normal * 0.999;
    let size = mix(1.0, LOOSE, smoothstep(0.0, 0.5, left)) * (1.0 - smoothstep(0.8, 1.0, left));
    out.color.a = alpha_for(size);
    return out;
}

fn surface(surface: Surface) -> Surface {
    return trimmed(surface);
}
