//! Builds her wings from loose leaves: each streams in from behind to its place, and grows there.
//!
//! A leaf is known by its colour, and the darkest rows land first.
//! Give the object `alpha_mode = "mask"`.

struct Params {
    /// 0 while all are loose, and 1 when all have landed.
    landed: f32, // = 1 range(0, 1)
}

/// The share of the whole time that one leaf takes to land.
const FLIGHT = 0.3;
/// The size of a loose leaf, beside that of a grown one.
const LOOSE = 0.44;
/// The model stores u divided by this.
const REPEATS = 32.0;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let id = u32(997.0 * vertex.color.g) + 1024u * u32(997.0 * vertex.color.b);
    let order = sqrt(vertex.color.g);
    let left = 1.0 - saturate((params.landed - (1.0 - FLIGHT) * order) / FLIGHT);
    let side = sign(vertex.position.x);
    let scatter = vec2f(random(id, 0u), random(id, 1u));
    let trailing = vec3f(side * (0.3 + 0.6 * scatter.x), 0.9 * scatter.y - 0.6, -0.9);
    var out = vertex;
    out.position += left * left * trailing;
    out.normal = vertex.normal * 0.999;
    // The surface reads each leaf's size from its alpha, which stays above the mask's cutoff.
    let size = mix(1.0, LOOSE, smoothstep(0.0, 0.5, left)) * (1.0 - smoothstep(0.8, 1.0, left));
    out.color.a = 0.505 + 0.495 * size;
    return out;
}

fn surface(surface: Surface) -> Surface {
    let size = 2.0 * surface.alpha - 1.0;
    let along = (surface.mesh_uv.y - 0.5) / size + 0.5;
    let half_width = (0.25 + 0.9 * size) * 4.0 * along * (1.0 - along);
    let across = abs(2.0 * REPEATS * surface.mesh_uv.x - 1.0);
    var out = surface;
    out.alpha = f32(across < half_width * step(0.05, size) || size > 0.97);
    return out;
}
