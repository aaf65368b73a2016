//! Lights a surface as an engraver would: its own colour in the first light, a flat shade out of
//! it, and pen lines that swell until they close up where it faces down and away.
//!
//! The lines are fixed to the object. Every other one thins out with distance, so they stay about
//! as far apart on screen.

import package::lib::stroke::stroke;

struct Params {
    /// Multiplies the colour out of the light.
    shade: vec3f, // = "#4a8a98"
    /// Of the lines.
    ink: vec3f, // = "#04242e"
    /// The cosine to the light at which the shade begins.
    terminator: f32, // = 0.2 range(-1, 1)
    /// Between lines, in pixels at 1080 rows.
    spacing: f32, // = 14 range(4, 40)
    /// The normal of the planes that cut the lines, in the object's space.
    axis: vec3f, // = [0.5, 1, 0.3] range(-1, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let light = light_at(0u, surface.position);
    let facing = dot(surface.normal, light.direction) - params.terminator;
    let lit = saturate(0.5 + facing / max(fwidth(facing), 1e-4));
    let dark = saturate(0.2 - 0.85 * facing);

    let across = dot(surface.local, params.axis);
    let per_pixel = max(length(vec2f(dpdx(across), dpdy(across))), 1e-7);
    let pixels = max(params.spacing * frame.framed_size.y / 1080.0, 4.0);
    let level = log2(per_pixel * pixels);
    let gap = exp2(floor(level));
    let line = round(across / gap);
    let weight = select(1.0 + fract(level), 1.0 - fract(level), fract(0.5 * line) > 0.25);
    let hatch = stroke(abs(across - line * gap) / per_pixel, dark * weight * gap / per_pixel);

    var out = surface;
    out.color *= mix(params.shade, vec3f(1.0), lit);
    out.color = mix(out.color, params.ink, max(hatch, smoothstep(0.5, 0.95, dark)));
    out.unlit = true;
    return out;
}
