//! Draws a lens's reflections: three curved strokes. For one of radius 1 in XZ,
//! with `alpha_mode = "blend"`.

import package::lib::sdf::fill;

struct Params {
    /// Of the strokes.
    color: vec3f, // = "#c8f4ec"
    /// How much of their colour films the rest of the glass.
    film: f32, // = 0 range(0, 1)
    /// How much of them shows.
    strength: f32, // = 1 range(0, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let p = surface.local.xz;
    let radius = length(p);
    let towards = dot(p, vec2f(-0.7, -0.7)) / max(radius, 1e-4);
    let pixel = max(fwidth(radius), 1e-5);
    let long = abs(radius - 0.76) - 0.12 * (towards - 0.7);
    let short = abs(radius - 0.64) - 0.3 * (towards - 0.93);
    let opposite = abs(radius - 0.8) + 0.12 * (towards + 0.85);
    let strokes = fill(min(min(long, short), opposite), pixel);
    var out = surface;
    out.color = params.color;
    out.alpha = params.strength * max(0.9 * strokes, params.film * (1.0 + step(0.25, towards * radius)));
    out.unlit = true;
    return out;
}
