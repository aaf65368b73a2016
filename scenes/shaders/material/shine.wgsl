//! Draws a lens's reflections: three curved strokes and a film. For one of radius 1 in XZ.

import package::lib::sdf::fill;

struct Params {
    /// Of the strokes.
    color: vec3f, // = "#c8f4ec"
    /// How much of their colour films the rest of the glass.
    film: f32, // = 0.005 range(0, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let p = surface.local.xz;
    let radius = length(p);
    let towards = dot(p, vec2f(-0.7, 0.7)) / max(radius, 1e-4);
    let pixel = max(fwidth(radius), 1e-5);
    let long = abs(radius - 0.78) - 0.09 * (towards - 0.7);
    let short = abs(radius - 0.68) - 0.24 * (towards - 0.93);
    let opposite = abs(radius - 0.82) + 0.1 * (towards + 0.85);
    let strokes = fill(min(min(long, short), opposite), pixel);
    let film = params.film * (1.0 + fill(0.25 - towards * radius, pixel));
    var out = surface;
    out.emissive += params.color * max(strokes, film);
    return out;
}
