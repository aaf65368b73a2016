//! Strews instances round a ring in XZ, each of its own size, and carries them round it.

struct Params {
    /// The ring's inner and outer radius.
    radii: vec2f, // = [1.4, 2] range(0, 10)
    /// The scale of the largest.
    size: f32, // = 0.05 range(0, 1)
    /// From its top to its bottom.
    thickness: f32, // = 0.3 range(0, 2)
    /// Turns a second.
    rate: f32, // = 0.02 range(-1, 1) accumulate(1)
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let luck = vec3f(random(vertex.instance, 1u), random(vertex.instance, 2u), random(vertex.instance, 3u));
    let angle = 2.4 * f32(vertex.instance) + TAU * params.rate;
    let radial = vec3f(sin(angle), 0.0, cos(angle));
    let axes = mat3x3f(radial, vec3f(0.0, 1.0, 0.0), vec3f(-radial.z, 0.0, radial.x));
    let place = vec3f(mix(params.radii.x, params.radii.y, luck.x), params.thickness * (luck.y - 0.5), 0.0);
    var out = vertex;
    out.position = axes * (place + vertex.position * params.size * (0.25 + 0.75 * luck.z * luck.z * luck.z));
    out.normal = axes * vertex.normal;
    return out;
}
