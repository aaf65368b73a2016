//! A sun that sends out flat rings of light.

import package::lib::color::mix_evenly;
import package::lib::heavens::{direction_at, offset_from, sky_ray};
import package::lib::stroke::contours;

struct Params {
    /// Its bearing and elevation, degrees.
    place: vec2f, // = [20, 10] range(-180, 180)
    /// Its radius, degrees.
    size: f32, // = 3 range(0.5, 20)
    /// Of the nearest rings. The disc is paler.
    color: vec3f, // = "#f4d06f"
    /// Of the middle ones.
    halo: vec3f, // = "#e07a5f"
    /// Of the furthest, which fade into the sky.
    fringe: vec3f, // = "#8a4aa8"
    /// Rings that leave it each second.
    pulse: f32, // = 0.12 range(0, 2) accumulate(1)
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let radii = length(offset_from(direction_at(params.place), sky_ray(pixel.uv).xyz)) / radians(params.size);
    let ring = 4.0 * log(max(radii, 1e-3));
    // Each ring takes the warmth at its inner edge, and a line hides the step to the next.
    let inner = max(floor(ring - params.pulse) + params.pulse, 0.0);
    let warmth = exp(-0.4 * inner) * saturate(1.6 - 0.2 * inner);
    let tint = mix_evenly(mix_evenly(params.fringe, params.halo, smoothstep(0.15, 0.6, warmth)), params.color, smoothstep(0.55, 1.0, warmth));
    var color = mix_evenly(pixel.color, tint, saturate(1.7 * warmth));
    color = mix(color, 1.3 * tint, warmth * contours(ring - params.pulse, 1.5 * frame.size.y / 1080.0));

    var out = pixel;
    out.color = mix(color, mix(params.color, vec3f(1.0), 0.55), saturate(0.5 - (radii - 1.0) / max(fwidth(radii), 1e-6)));
    return out;
}
