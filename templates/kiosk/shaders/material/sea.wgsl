//! A calm sea, as a woodcut prints it: flat ripples that mirror the picture.
//!
//! It needs `alpha_mode = "transmit"`.

import package::lib::bay::twilight;
import package::lib::noise::noise;

struct Params {
    /// The water's own colour.
    deep: vec3f, // = "#0c1238"
    /// The sky's, for where the picture does not show it.
    blue: vec3f, // = "#2b3a86"
    /// The sunset's, likewise.
    glow: vec3f, // = "#ff9a6b"
    /// Something near that it mirrors, and round which plankton glows.
    near: vec3f, // = [0, 0, 0]
    /// Something further that it mirrors.
    far: vec3f, // = [0, 0, 0]
    /// How far the plankton's glow reaches.
    sparkle: f32, // = 0.5 range(0.1, 2)
    /// Of that glow.
    plankton: vec3f, // = "#6fe8c8"
    /// How fast the ripples change.
    speed: f32, // = 0.25 range(0, 2) accumulate(256)
}

// From about -1 to 1. Larger ripples take over with distance, so that none gets too fine to draw.
fn ripple(point: vec3f, time: f32) -> f32 {
    let level = log2(distance(point, frame.camera.position));
    let place = point.xz * vec2f(10.0, 36.0) / exp2(floor(level));
    return mix(noise(vec3f(place, time)), noise(vec3f(0.5 * place, time)), fract(level));
}

// The place on screen where a ray meets the upright plane at `z`, and its depth there.
fn meeting(origin: vec3f, ray: vec3f, z: f32) -> vec3f {
    let reach = clamp((z - origin.z) / min(ray.z, -0.01), 0.0, 900.0);
    return project(frame.camera, origin + ray * reach);
}

fn surface(surface: Surface, params: Params) -> Surface {
    let sight = normalize(surface.position - frame.camera.position);
    let wave = ripple(surface.position, params.speed);
    let edge = max(fwidth(wave), 1e-4);
    let ray = normalize(vec3f(sight.x + 0.025 * wave, -sight.y * (1.0 + 0.4 * wave), sight.z));

    // The sky, unless the picture shows something at one of the two depths.
    let sky = project(frame.camera, frame.camera.position + 900.0 * ray).xy;
    var mirrored = twilight(ray, params.deep, params.blue, params.glow);
    if all(sky == saturate(sky)) && scene_depth(sky) > project(frame.camera, params.far).z + 150.0 {
        mirrored = scene_color(sky);
    }
    for (var index = 0; index < 2; index++) {
        let z = select(params.far.z, params.near.z, index == 1);
        let met = meeting(surface.position, ray, z);
        if surface.position.z > z && abs(scene_depth(met.xy) - met.z) < 6.0 {
            mirrored = scene_color(met.xy);
        }
    }

    // Each ripple has a dark face, which grows as we look down on it.
    let face = saturate((wave - 0.45 - 2.2 * sight.y) / edge + 0.5);
    let away = length((surface.position - params.near).xz * vec2f(0.5, 0.6)) / params.sparkle;
    let line = saturate((0.16 - 0.045 * away - abs(wave)) / edge + 0.5) * saturate(3.6 - away);

    var out = surface;
    out.color = mix(params.deep, mirrored, mix(0.62, 0.2, face) * exp(2.0 * sight.y));
    out.color = mix(out.color, params.plankton, line);
    out.unlit = true;
    return out;
}
