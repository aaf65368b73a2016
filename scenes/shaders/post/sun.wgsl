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
    /// Of the further ones.
    halo: vec3f, // = "#e07a5f"
    /// Rings that leave it each second.
    pulse: f32, // = 0.12 range(0, 2) accumulate(1)
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let radii = length(offset_from(direction_at(params.place), sky_ray(pixel.uv).xyz)) / radians(params.size);
    let ring = 4.0 * log(max(radii, 1e-3));
    // Each ring takes the warmth at its inner edge, and a line hides the step to the next.
    let inner = max(floor(ring - params.pulse) + params.pulse, 0.0);
    let warmth = exp(-0.4 * inner) * saturate(1.6 - 0.2 * inner);
    var color = mix_evenly(pixel.color, mix(params.halo, params.color, pow(warmth, 3.0)), warmth);
    color = mix(color, mix(params.halo, params.color, warmth), 0.7 * warmth * contours(ring - params.pulse, 1.5 * frame.size.y / 1080.0));

    var out = pixel;
    out.color = mix(color, mix(params.color, vec3f(1.0), 0.55), saturate(0.5 - (radii - 1.0) / max(fwidth(radii), 1e-6)));
    return out;
}
