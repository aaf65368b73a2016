//! Gives a figure a comic's shadow side, one flat tone with a firm edge, and a darker line.
//!
//! Put it after `outline`.

struct Params {
    /// Multiplies the colour on the side away from the first light.
    tone: vec3f, // = "#e6d2e4"
    /// Multiplies the colour of the outline.
    ink: vec3f, // = "#a898b8"
}

/// The cosine to the light at which the shadow begins.
const TERMINATOR = 0.12;
/// How far normals lean away from that edge. Any further, and it would be inked as a crease.
const LEAN = 0.16;

fn surface(surface: Surface, params: Params) -> Surface {
    let to_light = light_at(0u, surface.position).direction;
    let facing = dot(surface.normal, to_light);
    let shaded = saturate(0.5 + (TERMINATOR - facing) / max(fwidth(facing), 1e-4));

    var out = surface;
    out.color *= mix(vec3f(1.0), params.tone, shaded);
    // This skips the lighting's half tones.
    out.normal = normalize(surface.normal + to_light * LEAN * (1.0 - 2.0 * shaded));
    out.outline *= vec4f(params.ink, 1.0);
    // A metal's rim of light keeps its hue, so that no edge goes grey.
    out.metallic = 0.85;
    return out;
}
