//! Beats a gull's wings, and spreads them to the camera, since from the side a gull is a sliver.
//!
//! The mesh flies towards +Z, and its wings end at x = -1 and 1.

struct Params {
    /// Wingbeats a second. Between every few, it glides.
    beat: f32, // = 1.2 range(0, 3) accumulate(8)
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let point = vertex.position;
    let span = abs(point.x);
    let beats = params.beat + 8.0 * random(vertex.instance, 0u);
    let effort = smoothstep(-0.2, 0.6, sin(TAU * beats / 8.0));
    let lift = span * (0.12 + 0.36 * effort * sin(TAU * beats - 1.4 * span)); // the tips lag

    // The camera's axes, in the gull's own space.
    let right = normalize((vec4f(frame.camera.right, 0.0) * vertex.world_from_object).xyz);
    let up = normalize((vec4f(frame.camera.up, 0.0) * vertex.world_from_object).xyz);
    // Its beak points the way it flies, and it leans that way.
    let across = point.x + 0.4 * right.z * point.z;
    let height = point.y + lift + 0.2 * point.z * span - 0.2 * right.z * point.x;

    var out = vertex;
    out.position = right * across + up * height + cross(right, up) * point.z;
    out.normal = cross(right, up);
    return out;
}
