//! Ripples cloth that trails towards -X, the more the further it reaches.

struct Params {
    /// Cloth within this distance of the object's axis hangs still.
    slack: f32, // = 0.12 range(0, 1)
    /// Height of the ripples, as a share of the distance beyond `slack`.
    strength: f32, // = 0.09 range(0, 0.5)
    /// Ripples a second.
    speed: f32, // = 1.1 range(0, 5) accumulate(1)
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let loose = max(-vertex.position.x - params.slack, 0.0);
    var out = vertex;
    out.position.y += params.strength * loose * sin(TAU * (params.speed - 2.2 * loose));
    return out;
}
