//! Makes a particle's size a share of the frame's height, however far it is from the camera.
//!
//! A particle module cannot do this, as it sees the scene's `[camera]` and not the shot's.

import package::lib::framing::frame_height_at;

fn vertex(vertex: Vertex) -> Vertex {
    var out = vertex;
    out.position *= frame_height_at(vertex.world_from_object[3].xyz);
    return out;
}
