//! Keeps what has flown on along -Z, through a painted opening, in sight before the paint.
//! It slides back along the line of sight, so its place in the picture stays the same.

struct Params {
    /// The world's z, a little short of the opening.
    plane: f32, // = 0 range(-1000, 1000)
}

/// The share of its depth that it keeps, so that its parts still hide one another.
const RELIEF = 0.015;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let world = vertex.world_from_object;
    let sight = (world * vec4f(vertex.position, 1.0)).xyz - frame.camera.position;
    let before = saturate((params.plane - frame.camera.position.z) / min(sight.z, -1e-3));
    let slide = sight * (before - 1.0) * (1.0 - RELIEF);

    var out = vertex;
    out.position += (vec4f(slide, 0.0) * world).xyz / dot(world[0], world[0]);
    return out;
}
