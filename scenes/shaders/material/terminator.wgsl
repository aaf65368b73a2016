//! Lights a ringed planet as an engraver would: dusk in hatched steps, and the rings' shadow.
//!
//! For a sphere of radius 1, after the module that colours it.

import package::lib::color::luminance;
import package::lib::stroke::stroke;

struct Params {
    /// The direction of the sun, in the planet's own space.
    sun: vec3f, // = [1, -0.3, 0.5] range(-1, 1)
    /// The radii between which the rings lie.
    rings: vec2f, // = [1.25, 1.7] range(1, 3)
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

    // Where the way to the sun crosses the plane of the rings, which have two gaps.
    let reach = -p.y * sun.y / max(sun.y * sun.y, 1e-6);
    let radius = length(p + sun * max(reach, 0.0));
    let across = (radius - params.rings.x) / (params.rings.y - params.rings.x);
    let gaps = abs(vec3f(across) - vec3f(0.5, 0.68, 0.25)) - vec3f(0.5, 0.04, 0.012);
    let covered = saturate(0.5 - gaps / max(fwidth(across), 1e-5));
    let shadowed = covered.x - covered.y - covered.z;

    let dusk = max(engraved((0.38 - facing) / 0.14, line), shadowed);
    let night = max(engraved((0.24 - facing) / 0.16, line), 0.93 * shadowed);
    let at_night = params.night * mix(vec3f(0.15 + paleness), surface.color, 0.25);

    var out = surface;
    out.color = mix(surface.color * mix(vec3f(1.0), params.dusk, dusk), at_night, night);
    out.unlit = true;
    return out;
}
