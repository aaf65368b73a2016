//! Wind ripples etched into sand, which light up where the pointer has passed.
//!
//! It also sets the mask, so that a transition opens along the lines and widens from them.

import package::lib::noise::noise;
import package::lib::stroke::contours;

/// A screen field that runs `flow_map`.
var trail: texture_2d<f32>; // = "black" data

struct Params {
    /// Colour of the lines. Its alpha is their strength.
    ink: vec4f, // = "#b5654f90"
    /// Their colour under the pointer's trail.
    glow: vec3f, // = "#71b3dd"
    /// Between lines, in scene units.
    spacing: f32, // = 0.5 range(0.1, 5)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let p = surface.position;
    let wander = 1.2 * noise(p * 0.07) + 0.22 * noise(p * 0.4);
    let line = (dot(p, vec3f(0.45, 1.6, 0.6)) + wander) / params.spacing;
    let pressure = saturate(0.6 + 2.0 * noise(p * 0.16 + round(line) * 3.7));
    let lit = smoothstep(0.05, 0.7, textureSample(trail, linear_clamp, surface.screen).z);
    let ink = contours(line, mix(1.6 * pressure, 3.0, lit) * frame.size.y / 1080.0);

    var out = surface;
    out.color = mix(out.color, params.ink.rgb, ink * params.ink.a) * (1.0 - ink * lit);
    out.emissive += params.glow * ink * lit;
    out.mask = 0.3 + 0.5 * abs(0.25 * line - round(0.25 * line));
    return out;
}
