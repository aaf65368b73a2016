//! A sun that throws wedges of light across the sky. It belongs in `background`.

import package::lib::heavens::{direction_at, sky_ray};

struct Params {
    /// The sun's bearing and elevation, degrees.
    place: vec2f, // = [0, 20] range(-180, 180)
    /// Its radius, degrees. Its rays are four times as long, and at 0 there is neither.
    size: f32, // = 10 range(0, 45)
    /// Of the sun.
    color: vec3f, // = "#fff0d4"
    /// Of its rays.
    rays: vec3f, // = "#ffb858"
    /// Turns of the rays each second.
    spin: f32, // = 0.01 range(-1, 1) accumulate(1)
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let ray = sky_ray(pixel.uv);
    let sun = direction_at(params.place);
    let right = direction_at(vec2f(params.place.x + 90.0, 0.0));
    let away = acos(clamp(dot(ray.xyz, sun), -1.0, 1.0));
    let turn = atan2(dot(ray.xyz, cross(right, sun)), dot(ray.xyz, right) + 1e-6) / TAU + params.spin;
    let size = max(radians(params.size), 1e-6);
    let fade = saturate(1.25 - 0.28 * away / size);
    let beside = (abs(fract(52.0 * turn) - 0.5) - 0.2 * fade * (0.75 + 0.25 * cos(26.0 * TAU * turn))) * away * TAU / 52.0;
    let wedge = saturate(0.5 - beside / ray.w);
    var out = pixel;
    out.color = mix(out.color, params.rays, fade * (0.5 * fade * fade + 0.5 * wedge));
    out.color = mix(out.color, params.color, saturate((size - away) / ray.w));
    return out;
}
