//! Gives a figure a comic's shadow side: one flat tone with a firm edge, and fine hatching in it.
//!
//! The hatching keeps its spacing on screen, as every other line fades out with distance.

import package::lib::color::luminance;
import package::lib::stroke::stroke;

struct Params {
    /// Multiplies the colour on the side away from the first light.
    tone: vec3f, // = "#e6d2e4"
    /// Multiplies it again under a line.
    ink: vec3f, // = "#9880b0"
    /// The least distance between lines, in pixels at 1080 rows.
    spacing: f32, // = 5 range(3, 30)
}

/// The normal of the planes that cut the lines, in the object's space.
const AXIS = vec3f(0.45, 0.77, 0.45);
/// Lines any closer than this many pixels would shimmer.
const CLOSEST = 2.6;

fn surface(surface: Surface, params: Params) -> Surface {
    let facing = dot(surface.normal, light_at(0u, surface.position).direction);
    let shaded = saturate(0.5 + (0.18 - facing) / max(fwidth(facing), 1e-4));

    let across = dot(surface.local, AXIS);
    let per_pixel = max(length(vec2f(dpdx(across), dpdy(across))), 1e-6);
    let scale = frame.framed_size.y / 1080.0;
    let octave = log2(per_pixel * max(params.spacing * scale, CLOSEST));
    let gap = exp2(ceil(octave));
    let line = round(across / gap);
    let kept = 1.0 - fract(0.5 * line) * 2.0 * smoothstep(0.3, 1.0, fract(octave));
    let width = max(1.4 * scale, 0.8) * saturate((0.15 - facing) * 2.5);
    // On a distant figure, the lines would be as broad as stripes.
    let near = 1.0 - smoothstep(-5.8, -4.5, octave);
    let hatch = near * kept * stroke(abs(across - line * gap) / per_pixel, width);
    // Skin and linen take less, which keeps her face clear.
    let pale = smoothstep(0.3, 0.45, luminance(surface.color));

    var out = surface;
    out.color *= mix(vec3f(1.0), params.tone, shaded);
    out.color *= mix(vec3f(1.0), params.ink, hatch * (1.0 - 0.85 * pale));
    // A metal's rim of light keeps its hue, so dark hair does not go grey at the edge.
    out.metallic = 0.7 * (1.0 - smoothstep(0.04, 0.1, luminance(surface.color)));
    return out;
}
