//! Builds her wings from a whirl of loose leaves: each winds in to its place, and grows there.
//!
//! A leaf is known by its colour, and the palest rows land first. Give the object `alpha_mode = "mask"`.

import package::lib::quaternion::{turn_about, turned_by};

struct Params {
    /// 0 while all are loose, and 1 when all have landed.
    landed: f32, // = 1 range(0, 1)
    /// The point between her shoulders that they whirl round.
    center: vec3f, // = [0, 1.25, -0.1] range(-2, 2)
}

/// The share of the whole time that one leaf takes to land.
const FLIGHT = 0.42;
/// The size of a loose leaf, beside that of a grown one.
const LOOSE = 0.44;
/// The model stores u divided by this.
const REPEATS = 32.0;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let id = u32(997.0 * vertex.color.g) + 1024u * u32(997.0 * vertex.color.b);
    let order = saturate(1.15 - 1.3 * vertex.color.g);
    let left = 1.0 - saturate((params.landed - (1.0 - FLIGHT) * order) / FLIGHT);
    let loose = smoothstep(0.0, 0.7, left);
    let angle = loose * 1.3 * sin(TAU * random(id, 0u) + 7.0 * params.landed);
    let axis = normalize(vec3f(random(id, 1u) - 0.5, random(id, 2u) - 0.5, 1.0));
    let bearing = TAU * random(id, 4u) - 4.0 * params.landed;
    let trailing = loose * vec3f(0.3 * cos(bearing), 0.3 * sin(bearing), -0.6 * random(id, 3u));
    let turn = turn_about(axis, angle);
    var out = vertex;
    out.position = params.center + turned_by(turn, vertex.position - params.center) + trailing;
    out.normal = turned_by(turn, vertex.normal) * 0.999;
    // The surface reads each leaf's size from its alpha, which stays above the mask's cutoff.
    out.color.a = 0.5 + 0.5 * mix(1.0, LOOSE, smoothstep(0.0, 0.5, left));
    return out;
}

fn surface(surface: Surface) -> Surface {
    let size = 2.0 * surface.alpha - 1.0;
    let along = (surface.mesh_uv.y - 0.5) / size + 0.5;
    let half_width = (0.25 + 0.9 * size) * 4.0 * along * (1.0 - along);
    var out = surface;
    out.alpha = f32(abs(2.0 * REPEATS * surface.mesh_uv.x - 1.0) < half_width || size > 0.97);
    return out;
}
