//! A lake like a mirror, for a `transmit` object with upturned scenery and sky under it.
//!
//! Rings of light spread over it from the origin, and bend what it shows.

import package::lib::noise::noise;
import package::lib::stroke::contours;

struct Params {
    /// Multiplies the reflection at the horizon.
    far: vec3f, // = "#f0e0f0"
    /// Multiplies it at the viewer's feet.
    near: vec3f, // = "#6878c0"
    /// Of the rings. Its alpha is their strength.
    color: vec4f, // = "#8ff5e0"
    /// How far they have spread.
    reach: f32, // = 10 range(0, 50)
    /// Rings a second.
    rate: f32, // = 0.8 range(0, 4) accumulate(256)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let dip = saturate(view_direction(surface.position).y);
    let radius = length(surface.position.xz);
    let ring = 4.5 * sqrt(radius) - params.rate;
    let spread = saturate(params.reach - radius) * exp(-0.16 * radius);
    let column = 0.5 * surface.position.x / sqrt(1.0 + radius);
    let swell = noise(vec3f(column, 70.0 * sqrt(dip), params.rate));

    let bend = 0.012 * min(dip, 0.25) * (swell + 3.0 * spread * sin(TAU * ring));
    let shifted = surface.screen + vec2f(bend, 0.0);
    let in_front = scene_depth(shifted) < project(frame.camera, surface.position).z;
    let seen = scene_color(select(shifted, surface.screen, in_front));
    let line = contours(ring, frame.framed_size.y / 260.0 * saturate(0.7 + swell));
    let glint = saturate((swell - 0.55) / max(fwidth(swell), 1e-4));

    var out = surface;
    out.color = seen * mix(params.far, params.near, saturate(3.0 * dip)) * (1.0 + 0.3 * glint);
    out.color = mix(out.color, params.color.rgb, saturate(1.6 * spread) * line * params.color.a);
    out.unlit = true;
    return out;
}
