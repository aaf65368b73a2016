//! Stretches a grid of size 2 out to the horizon: even cells in the middle, and ever larger ones
//! beyond. The cells widen as the camera climbs. Put it first.

struct Params {
    /// Half the width of the even part, from a low camera and from a high one.
    inner: vec2f, // = [20, 80] range(1, 200)
    /// The heights of those two cameras.
    heights: vec2f, // = [10, 20] range(0, 100)
    /// The x and z of its middle.
    center: vec2f, // = [0, 0] range(-50, 50)
    /// Half the width of the whole.
    outer: f32, // = 900 range(10, 2000)
}

/// The share of the grid, along each side, that is even.
const EVEN = 0.75;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let high = smoothstep(params.heights.x, params.heights.y, frame.camera.position.y);
    let place = vertex.position.xz;
    let beyond = saturate((max(abs(place.x), abs(place.y)) - EVEN) / (1.0 - EVEN));
    let even = mix(params.inner.x, params.inner.y, high) / EVEN;
    let spread = params.center + place * even * pow(params.outer / even, beyond * beyond * beyond);
    var out = vertex;
    out.position = vec3f(spread.x, 0.0, spread.y);
    out.normal = vec3f(0.0, 1.0, 0.0);
    return out;
}
