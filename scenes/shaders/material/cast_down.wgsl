//! Flattens something in the air into its own shadow, on the level ground at y = 0.
//!
//! The object may be moved, but should not be turned or scaled.

struct Params {
    /// Of the shadow.
    color: vec3f, // = "#124650"
    /// It is drawn in front of ground up to this height, without seeming to move.
    lift: f32, // = 0.1 range(0, 50)
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let origin = vertex.world_from_object[3].xyz;
    let world = origin + vertex.position;
    let sun = light_at(0u, world).direction;
    let ground = world - sun * world.y / sun.y;
    let eye = frame.camera.position;
    var out = vertex;
    out.position = mix(ground, eye, params.lift / max(eye.y, 2.0 * params.lift)) - origin;
    out.normal = vec3f(0.0, 1.0, 0.0);
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    var out = surface;
    out.color = params.color;
    out.unlit = true;
    return out;
}
