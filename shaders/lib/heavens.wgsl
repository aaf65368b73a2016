//! Directions in the sky, for the modules that paint it.

/// A pixel's direction (xyz) and the angle that it spans (w). An orthographic camera, which sees
/// one point of the sky, is given a lens of 45 degrees.
fn sky_ray(uv: vec2f) -> vec4f {
    let camera = frame.camera;
    let half_frame = camera.half_size.y * frame.framed_size.y / frame.size.y;
    let lens = mix(1.0, 0.4142 / half_frame, camera.orthographic);
    let across = off_axis(camera, uv) * lens;
    let direction = normalize(camera.forward + camera.right * across.x - camera.up * across.y);
    return vec4f(direction, 2.0 * camera.half_size.y * lens / frame.size.y);
}

/// A direction's bearing (degrees right of -Z) and elevation (degrees up).
fn angles_of(direction: vec3f) -> vec2f {
    let bearing = atan2(direction.x, 1e-9 - direction.z);
    let elevation = asin(clamp(direction.y, -1.0, 1.0));
    return degrees(vec2f(bearing, elevation));
}

/// The direction at a bearing and an elevation.
fn direction_at(angles: vec2f) -> vec3f {
    let a = radians(angles);
    return vec3f(sin(a.x) * cos(a.y), sin(a.y), -cos(a.x) * cos(a.y));
}

/// How far right and up a line of sight is from a direction, on the screen, in about radians. A
/// disc drawn with it stays round at the edge of a wide lens.
/// Huge for a direction behind the camera.
fn offset_from(direction: vec3f, sight: vec3f) -> vec2f {
    let camera = frame.camera;
    let facing = dot(direction, camera.forward);
    let offset = sight / dot(sight, camera.forward) - direction / max(facing, 0.01);
    let on_screen = vec2f(dot(offset, camera.right), dot(offset, camera.up));
    return select(vec2f(1e3), on_screen, facing > 0.01);
}
