//! Turns a gear about its Y axis in ticks of half a tooth. Its uv.x is a hundredth of its teeth.

struct Params {
    /// Ticks a second. The gears' teeth must divide 180.
    rate: f32, // = 2 range(0, 10) accumulate(360)
    /// 1 for anticlockwise, and -1 for the gears that mesh with those.
    way: f32, // = 1 range(-1, 1)
}

fn turned(p: vec3f, angle: f32) -> vec3f {
    return vec3f(p.x * cos(angle) + p.z * sin(angle), p.y, p.z * cos(angle) - p.x * sin(angle));
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    // Each tick leaps ahead, overshoots a little and settles.
    let left = 1.0 - saturate(2.2 * fract(params.rate));
    let ticks = floor(params.rate) + 1.0 - left * left * (2.7 * left - 1.7);
    let angle = params.way * ticks * PI / max(round(100.0 * vertex.uv.x), 1.0);
    var out = vertex;
    out.position = turned(vertex.position, angle);
    out.normal = turned(vertex.normal, angle);
    return out;
}
