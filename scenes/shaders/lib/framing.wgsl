//! How large the frame is in the world.

/// The height of the frame, in scene units, at a point's distance from the camera.
fn frame_height_at(point: vec3f) -> f32 {
    let camera = frame.camera;
    let depth = mix(project(camera, point).z, 1.0, camera.orthographic);
    return 2.0 * camera.half_size.y * depth * frame.framed_size.y / frame.size.y;
}
