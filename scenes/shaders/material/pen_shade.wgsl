//! Gives a figure a comic's shadow side: one flat tone with a firm edge, and a darker line.
//!
//! Seen close, cloth is hatched in the depth of that shadow. The hatching keeps its spacing on
//! screen, as every other line fades out with distance.

import package::lib::color::luminance;
import package::lib::stroke::stroke;

struct Params {
    /// Multiplies the colour on the side away from the first light.
    tone: vec3f, // = "#e6d2e4"
    /// Multiplies it again under a line.
    ink: vec3f, // = "#b8a0c8"
    /// The least distance between lines, in pixels at 1080 rows.
    spacing: f32, // = 5 range(3, 30)
}

/// The normal of the planes that cut the lines, in the object's space.
const AXIS = vec3f(0.45, 0.77, 0.45);
/// Lines any closer than this many pixels would shimmer.
const CLOSEST = 2.6;
/// The cosine to the light at which the shadow begins.
const TERMINATOR = 0.12;
/// How far normals lean away from that edge. Any further, and it would be inked as a crease.
const LEAN = 0.16;

/// How much of a pixel the hatching covers.
fn hatching(local: vec3f, weight: f32, spacing: f32) -> f32 {
    let across = dot(local, AXIS);
    let per_pixel = max(length(vec2f(dpdx(across), dpdy(across))), 1e-6);
    let scale = frame.framed_size.y / 1080.0;
    let octave = log2(per_pixel * max(spacing * scale, CLOSEST));
    let gap = exp2(ceil(octave));
    let line = round(across / gap);
    let kept = 1.0 - fract(0.5 * line) * 2.0 * smoothstep(0.3, 1.0, fract(octave));
    // On a distant figure, the lines would be as broad as stripes.
    let near = 1.0 - smoothstep(-7.5, -6.5, octave);
    return near * kept * stroke(abs(across - line * gap) / per_pixel, max(1.4 * scale, 0.8) * weight);
}

fn surface(surface: Surface, params: Params) -> Surface {
    let to_light = light_at(0u, surface.position).direction;
    let facing = dot(surface.normal, to_light);
    let shaded = saturate(0.5 + (TERMINATOR - facing) / max(fwidth(facing), 1e-4));

    // Skin, straw and hair are paler or darker than cloth, and stay clear.
    let value = luminance(surface.color);
    let cloth = smoothstep(0.07, 0.1, value) * (1.0 - smoothstep(0.36, 0.42, value));
    let hatch = cloth * hatching(surface.local, saturate(-0.8 - 3.0 * facing), params.spacing);

    var out = surface;
    out.color *= mix(vec3f(1.0), params.tone, shaded) * mix(vec3f(1.0), params.ink, hatch);
    // This skips the lighting's half tones.
    out.normal = normalize(surface.normal + to_light * LEAN * (1.0 - 2.0 * shaded));
    out.outline = vec4f(0.55 * surface.outline.rgb, surface.outline.a);
    // A metal's rim of light keeps its hue, so that no edge goes grey.
    out.metallic = 0.85;
    return out;
}
