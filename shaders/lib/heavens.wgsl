//! Directions in the sky, for the modules that paint it.

/// The direction (xyz, a unit vector in world space) at a screen `uv`, and about the radians that a
/// pixel spans (w). An orthographic camera is given a lens of 45 degrees.
fn sky_ray(uv: vec2f) -> vec4f {
    // An orthographic camera would see only one point of the sky.
    let camera = frame.camera;
    let half_frame = camera.half_size.y * frame.framed_size.y / frame.size.y;
    let lens = mix(1.0, 0.4142 / half_frame, camera.orthographic);
    let across = off_axis(camera, uv) * lens;
    let direction = normalize(camera.forward + camera.right * across.x - camera.up * across.y);
    return vec4f(direction, 2.0 * camera.half_size.y * lens / frame.size.y);
}

/// The bearing (x, degrees right of -Z, -180 to 180) and the elevation (y, degrees up, -90 to 90)
/// of a `direction`, which is a unit vector in world space.
fn angles_of(direction: vec3f) -> vec2f {
    let bearing = atan2(direction.x, 1e-9 - direction.z);
    let elevation = asin(clamp(direction.y, -1.0, 1.0));
    return degrees(vec2f(bearing, elevation));
}

/// The unit vector in world space at `angles`: a bearing (x, degrees right of -Z) and an elevation
/// (y, degrees up).
fn direction_at(angles: vec2f) -> vec3f {
    let a = radians(angles);
    return vec3f(sin(a.x) * cos(a.y), sin(a.y), -cos(a.x) * cos(a.y));
}

/// How far right (x) and up (y) on screen `sight` is from `direction`, in about radians; huge if
/// that is behind the camera. Both are unit vectors in world space. A disc drawn by it stays round.
fn offset_from(direction: vec3f, sight: vec3f) -> vec2f {
    let camera = frame.camera;
    let facing = dot(direction, camera.forward);
    let offset = sight / dot(sight, camera.forward) - direction / max(facing, 0.01);
    let on_screen = vec2f(dot(offset, camera.right), dot(offset, camera.up));
    return select(vec2f(1e3), on_screen, facing > 0.01);
}
