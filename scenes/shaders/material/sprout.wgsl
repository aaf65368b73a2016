//! Each instance springs up from nothing as a front, spreading from the world's origin, passes it.

struct Params {
    /// How far the front has spread.
    reach: f32, // = 1000 range(0, 50)
    /// How far it goes while one instance grows.
    width: f32, // = 3 range(0.1, 10)
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let away = length(vertex.world_from_object[3].xyz);
    let left = 1.0 - saturate((params.reach - away) / params.width);
    var out = vertex;
    // It overshoots by a tenth.
    out.position *= 1.0 + left * left * (1.7 - 2.7 * left);
    // A normal that is set is kept, and not worked out again.
    out.normal = vertex.normal * 0.999;
    return out;
}
