//! Wind ripples etched into sand, which deepen into grooves where the pointer has passed.
//!
//! Each ripple is a brush stroke that swells and tapers, with a pale lip towards the sun.

import package::lib::stroke::stroke;

/// A screen field that runs `flow_map`.
var trail: texture_2d<f32>; // = "black" data

struct Params {
    /// Multiplies the sand in a ripple's trough.
    ink: vec3f, // = "#d9a9b4"
    /// Between ripples, in scene units.
    spacing: f32, // = 0.4 range(0.05, 5)
    /// The widest stroke, as a share of that.
    weight: f32, // = 0.3 range(0, 0.6)
    /// The direction in which one ripple follows another.
    across: vec3f, // = [0.9, 0, 0.45] range(-1, 1)
    /// Multiplies the sand in a groove under the pointer's trail.
    groove: vec3f, // = "#c88888"
}

fn surface(surface: Surface, params: Params) -> Surface {
    let p = surface.position / params.spacing;
    let ahead = dot(p, params.across);
    let along = dot(p.xz, vec2f(-params.across.z, params.across.x));
    let wander = 1.1 * sin(0.21 * along + 0.17 * ahead) + 0.3 * sin(0.83 * along - 0.6 * ahead);
    let line = ahead + wander;
    let per_pixel = max(length(vec2f(dpdx(line), dpdy(line))), 1e-6);
    let clear = 1.0 - smoothstep(0.2, 0.45, per_pixel);
    let offset = (line - round(line)) / per_pixel;
    let swell = sin(0.45 * along + 2.4 * round(line));
    let width = params.weight * saturate(0.55 + 0.6 * swell) / per_pixel;
    let trough = stroke(abs(offset), width) * clear;
    let lip = stroke(abs(offset - 0.9 * width), 0.8 * width) * clear;

    let freshness = textureSample(trail, linear_clamp, surface.screen).z;
    let depth = saturate(2.2 * freshness - 0.35 + 0.2 * swell) / per_pixel;
    let groove = stroke(abs(offset), 0.36 * depth) * clear;
    let bank = stroke(abs(offset - 0.3 * depth), 0.3 * depth) * clear;

    var out = surface;
    out.color *= mix(vec3f(1.0 + 0.2 * lip + 0.35 * bank), params.ink, trough);
    out.color = mix(out.color, surface.color * params.groove, groove);
    return out;
}
