//! Turns a mesh into its reflection in the floor, at y = 0, where it lies as a flat picture.
//!
//! Give the object `two_sided = true`, and leave it at the origin.

struct Params {
    /// Of the floor.
    floor: vec3f, // = "#1c4c94"
    /// How much of the mesh's colour shows, where it touches the floor.
    strength: f32, // = 0.3 range(0, 1)
    /// The height at which none does.
    fade: f32, // = 0.3 range(0, 2)
}

/// The picture keeps this share of its depth, so that near parts still hide far ones.
const RELIEF = 0.002;
const HOVER = 0.002;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let eye = frame.camera.position;
    let height = max(vertex.position.y, 0.0);
    let image = vec3f(vertex.position.x, -height, vertex.position.z);
    let level = HOVER - RELIEF * height;
    var out = vertex;
    out.position = mix(eye, image, (eye.y - level) / (eye.y + height));
    out.normal = vec3f(0.0, 1.0, 0.0);
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let height = (HOVER - surface.position.y) / RELIEF;
    let share = params.strength * saturate(1.0 - height / params.fade);
    var out = surface;
    out.color = mix(params.floor, surface.color, share);
    out.unlit = true;
    return out;
}
