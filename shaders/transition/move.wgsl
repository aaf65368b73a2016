//! Flies the camera from one shot to the next.
//!
//! Between two shots of one set it draws once. Two different sets are cross-faded, both seen
//! through the flying camera.

fn transition(uv: vec2f, progress: f32) -> vec3f {
    return flight_color(uv);
}
