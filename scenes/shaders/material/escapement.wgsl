//! Turns each instance of a gear about its Y axis, in ticks of half a tooth.

struct Params {
    /// Ticks a second.
    rate: f32, // = 2 range(0, 10) accumulate(360)
    /// How many it has. They must divide 180.
    teeth: f32, // = 12 range(4, 180)
    /// The first so many instances turn anticlockwise, and the rest the other way.
    forwards: u32, // = 1 range(0, 20)
}

fn turned(p: vec3f, angle: f32) -> vec3f {
    return vec3f(p.x * cos(angle) + p.z * sin(angle), p.y, p.z * cos(angle) - p.x * sin(angle));
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    // Each tick leaps ahead, overshoots a little and settles.
    let left = 1.0 - saturate(2.2 * fract(params.rate));
    let ticks = floor(params.rate) + 1.0 - left * left * (2.7 * left - 1.7);
    let angle = select(-PI, PI, vertex.instance < params.forwards) * ticks / params.teeth;
    var out = vertex;
    out.position = turned(vertex.position, angle);
    out.normal = turned(vertex.normal, angle);
    return out;
}
