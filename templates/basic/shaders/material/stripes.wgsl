//! Wavy stripes that drift over the surface.
//!
//! Each member of `Params` can be set or keyed from a scene,
//! and has a slider in the inspector (Tab).

import package::lib::noise::noise;

struct Params {
    /// Stripes from pole to pole.
    count: f32, // = 8 range(1, 32)
    /// Stripes that pass each second.
    drift: f32, // = 0.15 range(-2, 2) accumulate(1)
    /// How far they wander.
    wobble: f32, // = 0.35 range(0, 2)
    /// Their colour.
    ink: vec3f, // = "#102030"
}

fn surface(surface: Surface, params: Params) -> Surface {
    let bend = params.wobble * noise(1.2 * surface.local);
    let across = surface.uv.y * params.count + params.drift + bend;
    let wave = sin(TAU * across);
    // The edge is one pixel wide, however near the camera is.
    let stripe = saturate(0.5 + wave / max(fwidth(wave), 1e-6));
    var out = surface;
    out.color = mix(out.color, params.ink, stripe);
    return out;
}
