//! Wind ripples etched into sand, which light up where the pointer has passed.

import package::lib::stroke::{contours, stroke};

/// A screen field that runs `flow_map`.
var trail: texture_2d<f32>; // = "black" data

struct Params {
    /// Colour of the lines. Its alpha is their strength.
    ink: vec4f, // = "#b5654f90"
    /// Their colour under the pointer's trail.
    glow: vec3f, // = "#dcfaff"
    /// Colour of the stripe that swells round them there. Its alpha is its strength.
    wash: vec4f, // = "#71b3ddff"
    /// Between lines, in scene units.
    spacing: f32, // = 0.4 range(0.1, 5)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let p = surface.position;
    let wander = 0.7 * sin(0.27 * p.x + 0.1 * p.z) + 0.07 * sin(1.4 * p.x - 0.9 * p.z);
    let line = (dot(p, vec3f(0.3, 0.45, 0.75)) + wander) / params.spacing;
    let pressure = saturate(0.6 + 0.8 * sin(0.6 * p.x + 2.4 * round(line)));
    let per_pixel = max(fwidth(line), 1e-6);
    let freshness = textureSample(trail, linear_clamp, surface.screen).z;
    let lit = smoothstep(0.05, 0.8, freshness) * saturate(2.0 - 6.0 * per_pixel);
    let stripe = stroke(abs(line - round(line)) / per_pixel, 0.7 * lit / per_pixel) * params.wash.a;
    let pixel = frame.framed_size.y / 1080.0;

    var out = surface;
    let inked = contours(line, 1.6 * pressure * pixel) * params.ink.a;
    out.color = mix(out.color, params.ink.rgb, inked) * (1.0 - stripe);
    let glowing = contours(line, 3.0 * lit * lit * pixel);
    out.emissive += mix(params.wash.rgb * stripe, params.glow, glowing);
    return out;
}
