//! The sky after sunset, and the moon's halo. Put it after `stars`, which it keeps away from the words.

import package::lib::bay::{from_moon, from_words, twilight};

struct Params {
    /// Overhead.
    night: vec3f, // = "#0c1238"
    /// Lower down.
    blue: vec3f, // = "#2b3a86"
    /// Where the sun has set.
    glow: vec3f, // = "#ff9a6b"
    /// The moon's position.
    moon: vec3f, // = [0, 0, -800]
    /// How bright the halo is.
    halo: f32, // = 0.5 range(0, 2)
    /// At 1, a ring stands round the moon.
    ring: f32, // = 0 range(0, 1)
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let away = from_moon(pixel.uv, params.moon);
    let edge = max(fwidth(away), 0.01);
    let halo = (params.halo + params.ring) * 0.11 * exp(2.6 * (1.0 - away));
    let ring = params.ring * saturate((0.016 - abs(away - 1.05 - 0.2 * params.ring)) / edge + 0.5);
    let sky = twilight(camera_ray(frame.camera, pixel.uv).direction, params.night, params.blue, params.glow);
    let stars = pixel.color * smoothstep(0.15, 0.3, from_words(pixel.uv));
    var out = pixel;
    out.color = select(pixel.color, sky + stars + halo * vec3f(0.55, 0.65, 1.0) + 0.8 * ring, pixel.sky);
    return out;
}
