//! Stretches a grid of size 2 out to the horizon: even cells in the middle, and ever larger ones
//! beyond. Put it first.

struct Params {
    /// Half the width of the even part.
    inner: f32, // = 20 range(1, 200)
    /// Half the width of the whole.
    outer: f32, // = 900 range(10, 2000)
}

/// The share of the grid, along each side, that is even.
const EVEN = 0.75;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let place = vertex.position.xz;
    let beyond = saturate((max(abs(place.x), abs(place.y)) - EVEN) / (1.0 - EVEN));
    let even = params.inner / EVEN;
    let spread = place * even * pow(params.outer / even, beyond * beyond * beyond);
    var out = vertex;
    out.position = vec3f(spread.x, 0.0, spread.y);
    out.normal = vec3f(0.0, 1.0, 0.0);
    return out;
}
