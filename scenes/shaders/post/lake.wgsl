//! Still water at y = 0 that mirrors the picture above it.
//!
//! What it mirrors is taken to stand either as far away as the camera's target, or on the horizon.

import package::lib::noise::noise;

struct Params {
    /// Of the water, seen from above.
    deep: vec3f, // = "#483c98"
    /// Of the water at the viewer's feet, which only a tall picture shows.
    underfoot: vec3f, // = "#2a2a72"
    /// Multiplies the reflection.
    tint: vec3f, // = "#ffe4ec"
    /// Of the glints on the ripples.
    glint: vec3f, // = "#e58f7b"
    /// Of the bright line along the far shore.
    shore: vec3f, // = "#f6c9a0"
    /// How far ripples bend the reflection.
    ripple: f32, // = 0.02 range(0, 0.1)
    /// Ripples that pass each second.
    flow: f32, // = 0.4 range(0, 2) accumulate(256)
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let camera = frame.camera;
    let ray = camera_ray(camera, pixel.uv);
    let dip = max(-ray.direction.y, 1e-5);
    let water = ray.origin + ray.direction * ray.origin.y / dip;
    var out = pixel;
    if ray.direction.y < 0.0 && (pixel.sky || pixel.position.y < 0.0) {
        // Ripples are laid out by angle, so that the far ones stay wider than a pixel.
        let column = 5.0 * ray.direction.x / (dip + 0.25);
        let row = 90.0 * sqrt(dip) - params.flow;
        let wave = noise(vec3f(column, row, params.flow));
        let bent = wave * params.ripple * sqrt(dip);
        let upturned = vec3f(ray.direction.x, dip + 0.5 * bent, ray.direction.z);
        let bounced = upturned + bent * camera.right;
        let depth_left = max(camera.focus - dot(water - ray.origin, camera.forward), 0.0);
        let to_target = depth_left / dot(bounced, camera.forward);
        let standing = water + to_target * bounced;
        let near = project(camera, standing).xy;
        let far = project(camera, ray.origin + bounced).xy;
        let is_near = to_target > 0.0 && abs(pixel_at(near).depth / camera.focus - 1.0) < 0.4;
        // Motes have no depth to find them by, so what is mirrored steeply is taken to be near.
        let source = select(far, near, is_near || dip > 0.25);
        let seen = input_color(source);
        // The reflection fades before it needs what is above a wide picture. A tall one has that
        // to show, so below the frame a faint reflection carries on.
        let grazing = exp(-4.0 * dip) * (1.0 - smoothstep(0.12, 0.25, dip));
        let below_frame = smoothstep(1.0, 1.15, framed_uv(pixel.uv).y);
        let in_picture = smoothstep(0.0, 0.1, source.y);
        // The sun is far, and would show a second time.
        let above_sun = smoothstep(0.15, 0.24, (standing.y - ray.origin.y) / camera.focus);
        let steep = 0.16 * below_frame * in_picture * above_sun;
        let body = mix(params.deep, params.underfoot, smoothstep(0.28, 0.7, dip));
        out.color = mix(body, seen * params.tint, max(grazing, steep));
        let sparkle = max(0.6 * exp(-18.0 * dip), 0.07 * below_frame);
        let glint = sparkle * smoothstep(0.68, 0.72, wave);
        out.color = mix(out.color, params.glint, glint);
        out.color = mix(out.color, params.shore, 0.7 * exp(-dip / (0.002 + 0.0015 * wave)));
    }
    return out;
}
