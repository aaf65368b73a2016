//! A sun that sends out flat rings of light, and fine rays.

import package::lib::color::mix_evenly;
import package::lib::heavens::{direction_at, offset_from, sky_ray};
import package::lib::stroke::{contours, stroke};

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

const RAYS = 36.0;

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let offset = offset_from(direction_at(params.place), sky_ray(pixel.uv).xyz);
    let radii = length(offset) / radians(params.size);
    let ring = 2.2 * log(max(radii, 1e-3));
    // Each ring takes the warmth at its inner edge, and a line hides the step to the next.
    let inner = max(floor(ring - params.pulse) + params.pulse, 0.0);
    let warmth = 0.75 * exp(-0.75 * inner) * saturate(1.6 - 0.36 * inner);
    let outer_tint = mix_evenly(params.fringe, params.halo, smoothstep(0.15, 0.6, warmth));
    let tint = mix_evenly(outer_tint, params.color, smoothstep(0.55, 1.0, warmth));
    var color = mix_evenly(pixel.color, tint, saturate(1.7 * warmth));
    let line = contours(ring - params.pulse, 1.5 * frame.framed_size.y / 1080.0);
    color = mix(color, 1.3 * tint, warmth * line);

    // Rays are alternately long and short, and taper to nothing.
    let turn = RAYS * atan2(offset.y, offset.x) / TAU;
    let reach = 2.0 + 1.2 * f32(i32(round(turn)) & 1);
    let pixel_size = max(fwidth(radii), 1e-6);
    let width = 0.05 * saturate((reach - radii) / (reach - 1.0)) * step(1.2, radii);
    let off_ray = abs(turn - round(turn)) * TAU * radii / RAYS;
    color = mix(color, params.color, stroke(off_ray / pixel_size, width / pixel_size));

    var out = pixel;
    let disc = saturate(0.5 - (radii - 1.0) / pixel_size);
    out.color = mix(color, mix(params.color, vec3f(1.0), 0.55), disc);
    return out;
}
