//! Prints a faceted rock in three flat tones, with hatching that clings to it, strata, and the glow
//! of a bright neighbour on the facets that glance at it.

import package::lib::edge::above;
import package::lib::noise::noise;
import package::lib::stroke::contours;

struct Params {
    /// Of the faces that the first light reaches.
    lit: vec3f, // = "#9c90d8"
    /// Of those that it grazes.
    half_tone: vec3f, // = "#5c54a8"
    /// Of the rest.
    shade: vec3f, // = "#2c2868"
    /// Of the lines.
    ink: vec3f, // = "#120e34"
    /// Of the facets that are turned to the neighbour.
    bounce: vec3f, // = "#f08c58"
    /// The direction of that neighbour.
    neighbour: vec3f, // = [-0.8, -0.5, -0.25] range(-1, 1)
    /// At 1 the rock is seen against a bright wall, and is nearly as dark as its lines.
    backlit: f32, // = 0 range(0, 1)
    /// The middle of a shadow that someone casts on it, in the world.
    foot: vec3f, // = [0, 0, 0] range(-20, 20)
    /// That shadow's radius.
    shadow: f32, // = 0 range(0, 2)
}

/// Hatching lines in the frame's height, at the least.
const LINES = 60.0;

/// Lines that double in number as the rock comes closer.
fn hatching(along: f32, width: f32) -> f32 {
    let per_pixel = max(length(vec2f(dpdx(along), dpdy(along))), 1e-6);
    let level = log2(LINES / (per_pixel * frame.framed_size.y));
    let line = along * exp2(ceil(level));
    let is_new = (i32(round(line)) & 1) == 1;
    return contours(line, width * select(1.0, fract(level), is_new));
}

fn surface(surface: Surface, params: Params) -> Surface {
    let pen = 2.2 * frame.framed_size.y / 1080.0;
    let grain = noise(3.0 * surface.local);
    let from_foot = length((surface.position - params.foot) * vec3f(1.0, 1.0, 1.7));
    let covered = above(params.shadow * (1.0 + 0.3 * grain) - from_foot);
    let light = light_at(0u, surface.position).direction;
    let facing = dot(surface.normal, light) * (1.0 - 0.9 * covered);
    var color = mix(params.shade, params.half_tone, above(facing - 0.22));
    color = mix(color, params.lit, above(facing - 0.62));
    color = mix(color, params.ink + 0.06 * color, params.backlit);
    let glow = above(dot(surface.normal, normalize(params.neighbour)) - 0.42);
    color = mix(color, params.bounce, glow * (1.0 - params.backlit));

    let darkness = saturate(1.1 - 1.25 * facing + 1.1 * grain) * (1.0 - 0.5 * glow);
    let hatch = hatching(dot(surface.local, vec3f(0.6, 0.75, 0.2)), 1.7 * pen * darkness);
    // Strata run straight between kinks, and break off.
    let kinks = abs(fract(surface.local.xz * vec2f(2.3, 3.1)) - 0.5);
    let bed = dot(surface.local, vec3f(-1.6, 3.0, 1.9)) + 0.35 * (kinks.x + kinks.y);
    let strata = contours(bed, 3.0 * pen * saturate(0.3 - 3.0 * grain));

    var out = surface;
    out.color = mix(color, params.ink, max(0.7 * hatch, 0.8 * strata));
    out.unlit = true;
    out.outline = vec4f(params.ink, 1.0);
    return out;
}
