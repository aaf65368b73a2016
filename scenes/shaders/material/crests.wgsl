//! Inks a sea of rings: a line between bands of height, a brush stroke along each tall crest, and
//! flat shadows.
//!
//! It reads the height and normal that `wave` leaves with `per_pixel`, and does its own lighting.

import package::lib::stroke::{contours, stroke};

struct Params {
    /// The x and z, in the object's space, that the crests curve round.
    center: vec2f, // = [0, 0] range(-10, 10)
    /// Of the strokes.
    color: vec3f, // = "#ff9e7a"
    /// A stroke starts at this height, and swells as the crest rises.
    above: f32, // = 0.3 range(0, 1)
    /// The height between lines. The first lies half of it above the level.
    spacing: f32, // = 0.1 range(0.01, 1)
    /// Multiplies the sea in the first light's shadows.
    shade: vec3f, // = "#98a0e0"
}

fn surface(surface: Surface, params: Params) -> Surface {
    let height = surface.local.y;
    // The slope away from the centre is zero along a crest.
    let outward = normalize(surface.local.xz - params.center);
    let slope = dot(surface.normal.xz, outward) / surface.normal.y;
    let per_pixel = max(length(vec2f(dpdx(slope), dpdy(slope))), 1e-6);
    let crest_width = clamp(1.2 * (height - params.above), 0.0, 0.4);
    let crest = stroke(abs(slope) / per_pixel, crest_width / per_pixel);

    let lit = smoothstep(0.3, 0.7, shadow(light_at(0u, surface.position), surface.position));

    var out = surface;
    let line = contours(height / params.spacing + 0.5, 1.5 * frame.framed_size.y / 1080.0);
    out.color *= mix(vec3f(1.0), 0.6 * params.shade, 0.8 * line);
    out.color = mix(out.color, params.color, crest) * mix(params.shade, vec3f(1.0), lit);
    return out;
}
