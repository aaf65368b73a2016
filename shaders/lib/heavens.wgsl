//! What the sky modules share: a line of sight, and banks of drawn clouds.

import package::lib::sdf::{fill, stroke};

/// A pixel's direction (xyz) and the angle that it spans (w). An orthographic camera, which sees
/// one point of the sky, is given a lens of 45 degrees.
fn sky_ray(uv: vec2f) -> vec4f {
    let camera = frame.camera;
    let half_size = camera.half_size * mix(1.0, 0.4142 / camera.half_size.y, camera.orthographic);
    let across = (2.0 * uv - 1.0) * half_size;
    return vec4f(normalize(camera.forward + camera.right * across.x - camera.up * across.y), 2.0 * half_size.y / frame.size.y);
}

/// The direction at a bearing (degrees right of -Z) and an elevation (degrees up).
fn direction_at(angles: vec2f) -> vec3f {
    let a = radians(angles);
    return vec3f(sin(a.x) * cos(a.y), sin(a.y), -cos(a.x) * cos(a.y));
}
