//! Lights a planet as an engraver would, with its dusk in hatched steps.
//!
//! For a sphere of radius 1, after the module that colours it.

import package::lib::color::luminance;
import package::lib::stroke::stroke;

struct Params {
    /// The direction of the sun, in the planet's own space.
    sun: vec3f, // = [1, -0.3, 0.5] range(-1, 1)
    /// Multiplies the colours at dusk.
    dusk: vec3f, // = "#e08898"
    /// What white turns to at night.
    night: vec3f, // = "#4a4090"
    /// Hatching lines in one radius.
    lines: f32, // = 240 range(20, 400)
}

/// Turns a shade from 0 to 1 into lines that swell until they meet.
fn engraved(shade: f32, line: f32) -> f32 {
    let per_pixel = max(length(vec2f(dpdx(line), dpdy(line))), 1e-6);
    let share = saturate(shade);
    let cut = stroke(abs(line - round(line)) / per_pixel, share * (1.0 / per_pixel + share));
    return mix(cut, share, smoothstep(0.25, 0.45, per_pixel));
}

fn surface(surface: Surface, params: Params) -> Surface {
    let p = normalize(surface.local);
    let sun = normalize(params.sun);
    // Pale clouds stand higher, and keep the sun longer.
    let paleness = luminance(surface.color);
    let facing = dot(p, sun) + 0.06 * paleness;
    let line = params.lines * dot(p, vec3f(0.55, 0.8, 0.0));

    // The limb is shaded all the way round, so that the sunlit side is no flat disc.
    let frontal = dot(surface.normal, view_direction(surface.position));
    let dusk = engraved(max((0.38 - facing) / 0.14, (0.52 - frontal) / 0.26), line);
    let night = engraved((0.24 - facing) / 0.16, line);
    let at_night = params.night * mix(vec3f(0.15 + paleness), surface.color, 0.25);

    var out = surface;
    out.color = mix(surface.color * mix(vec3f(1.0), params.dusk, dusk), at_night, night);
    out.unlit = true;
    return out;
}
