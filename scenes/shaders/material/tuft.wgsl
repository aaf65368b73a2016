//! Turns a flat tuft of grass to the camera, and parts it round the pointer.
//!
//! The tuft faces +Z and is 1 tall. Scatter it with `turn = 0`.

struct Params {
    /// How far from the pointer's line of sight it parts, in scene units.
    reach: f32, // = 0.7 range(0.05, 3)
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let root = vertex.world_from_object[3].xyz;
    let ahead = normalize((frame.camera.position - root) * vec3f(1.0, 0.0, 1.0));
    let side = vec3f(ahead.z, 0.0, -ahead.x);

    let offset = root - frame.pointer.ray_origin;
    let along_ray = frame.pointer.ray_direction * dot(offset, frame.pointer.ray_direction);
    let miss = (offset - along_ray) / params.reach;
    let parting = 2.2 * dot(miss, side) * exp(-dot(miss, miss));
    let lean = parting + 0.6 * (random(vertex.instance, 7u) - 0.5);

    let p = vertex.position;
    var out = vertex;
    let angle = lean * p.y;
    out.position = side * (p.x + p.y * sin(angle))
        + vec3f(0.0, p.y * cos(angle), 0.0)
        + ahead * p.z;
    // Leaning the normal a little tells the engine to keep it,
    // so the grass is lit as the ground is.
    out.normal = normalize(vec3f(0.0, 1.0, 0.0) + 0.05 * ahead);
    return out;
}
