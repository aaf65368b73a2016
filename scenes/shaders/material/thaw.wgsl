//! Roots of light run out over the ground from the world's origin, and grass follows them.

import package::lib::sdf::fill;

struct Params {
    /// How far the roots have run. The grass has come half as far.
    reach: f32, // = 0 range(0, 10)
    /// Of the roots.
    color: vec3f, // = "#ffb547"
    /// Of the grass.
    grass: vec3f, // = "#69a87c"
}

const ROOTS = 13.0;

fn surface(surface: Surface, params: Params) -> Surface {
    let place = surface.position.xz;
    let away = max(length(place), 1e-3);
    let pixel = max(0.6 * length(fwidth(place)), 1e-5);
    if away >= params.reach {
        return surface;
    }
    let angle = atan2(place.y, place.x + 1e-6);
    let lane = ROOTS * angle / TAU + 0.16 * sin(3.1 * away + 4.0 * angle) + 0.05 * sin(8.0 * away);
    // Each root forks, and its two halves draw apart.
    let fork = 0.26 * smoothstep(1.3, 3.2, away);
    let off = abs(abs(fract(lane) - 0.5) - fork) * TAU * away / ROOTS;
    let half_width = 0.07 * (1.0 - away / params.reach);
    let root = fill(off - half_width, pixel) - fill(off + half_width, pixel);
    let thawed = fill(away - 0.5 * params.reach * (1.0 - 0.7 * min(off, 0.4)), pixel);
    var out = surface;
    out.color = mix(mix(out.color, params.grass, thawed), params.color, root);
    return out;
}
