//! Strings the instances of a torus into a chain that sags between two points.

struct Params {
    /// Its first end.
    start: vec3f, // = [-5, 0, 0]
    /// Its other end.
    end: vec3f, // = [5, 0, 0]
    /// How far its middle hangs from the straight line.
    sag: vec3f, // = [0, -2, 0]
}

/// The width of a link, as a share of its length.
const SLIM = 0.62;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let count = f32(instance_count());
    let along = (f32(vertex.instance) + 0.5) / count;
    let middle = mix(params.start, params.end, along) + 4.0 * along * (1.0 - along) * params.sag;
    let pitch = (params.end - params.start + (4.0 - 8.0 * along) * params.sag) / count;
    let ahead = normalize(pitch);
    let first = normalize(cross(ahead, vec3f(0.3, 0.01, 1.0)));
    let flat = select(first, cross(ahead, first), (vertex.instance & 1u) == 1u);
    let axes = mat3x3f(ahead, cross(flat, ahead), flat);

    var out = vertex;
    let link = axes * (vertex.position * vec3f(1.0, SLIM, SLIM)) * 0.64 * length(pitch);
    out.position = middle + link - vertex.world_from_object[3].xyz;
    out.normal = axes * vertex.normal;
    return out;
}
