//! What the sky, the sea, the moon and the beam share.

import package::lib::color::mix_evenly;

/// The sky's colour along a ray. The sun has set to the left, so the glow dies away towards the moon.
fn twilight(ray: vec3f, night: vec3f, blue: vec3f, glow: vec3f) -> vec3f {
    let west = smoothstep(-1.05, -0.65, ray.x) * (1.0 - smoothstep(-0.5, 0.3, ray.x));
    let low = 1.0 - smoothstep(0.0, 0.09 + 0.06 * west, ray.y);
    return mix_evenly(mix(blue, night, smoothstep(0.05, 0.4, ray.y)), glow, low * (0.25 + 0.75 * west));
}

/// The moon's radius. It grows for a wide lens, so that it is one size on screen in every shot.
fn moon_radius(moon: vec3f) -> f32 {
    const SCALE = 70.0; // as in bay.toml
    let half_frame = min(frame.camera.half_size.x, frame.camera.half_size.y);
    return max(SCALE, 0.225 * half_frame * project(frame.camera, moon).z);
}

/// How far a screen uv is from the middle of the moon, in the moon's radii.
fn from_moon(uv: vec2f, moon: vec3f) -> f32 {
    let point = unproject(frame.camera, uv, project(frame.camera, moon).z);
    return distance(point, moon) / moon_radius(moon);
}

/// How far a screen uv is from the words at the top left, as a share of the picture's shorter side.
fn from_words(uv: vec2f) -> f32 {
    return length(max(uv * frame.size / min(frame.size.x, frame.size.y) - vec2f(0.82, 0.42), vec2f(0.0)));
}
