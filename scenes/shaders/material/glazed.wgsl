//! A skin of feathered frost on a ball of radius 1. It thaws from the top down.

import package::lib::noise::noise;
import package::lib::sdf::fill;
import package::lib::stroke::contours;

struct Params {
    /// The height up to which it is frozen.
    level: f32, // = 0.5 range(-1.3, 1.3)
    /// Of the skin.
    ice: vec3f, // = "#6fb8dc"
    /// Of its feathers, and its lip.
    white: vec3f, // = "#f8fbff"
}

fn surface(surface: Surface, params: Params) -> Surface {
    let p = surface.local;
    let wander = noise(3.0 * p);
    let quill = abs(fract(2.2 * atan2(p.x, p.z + 1e-6) + 0.2 * wander) - 0.5);
    let gap = p.y - params.level + 0.45 * quill + 0.12 * wander;
    let pixel = max(fwidth(gap), 1e-5);
    let barbs = contours(8.0 * p.y - 4.0 * quill, frame.framed_size.y / 260.0);
    let feather = max(barbs * step(quill, 0.42), fill(quill - 0.03, 3.0 * pixel));
    let skin = mix(mix(params.ice, surface.color, 0.3), params.white, max(feather, fill(-gap - 0.06, pixel)));
    var out = surface;
    out.color = mix(surface.color, skin, fill(gap, pixel));
    return out;
}
