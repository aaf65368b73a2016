//! Draws a bubble on a square particle: a ring, and a glint. It needs an `alpha_mode`.

import package::lib::sdf::{circle, fill};

fn surface(surface: Surface) -> Surface {
    let place = 2.0 * surface.mesh_uv - 1.0;
    let pixel = max(fwidth(place.x), 1e-4);
    let hollow = fill(circle(place - vec2f(-0.07, -0.08), 0.7), pixel);
    let glint = fill(circle(place - vec2f(-0.32, -0.3), 0.14), pixel);
    var out = surface;
    out.alpha *= max(fill(circle(place, 0.9), pixel) * (1.0 - 0.85 * hollow), glint);
    out.unlit = true;
    return out;
}
