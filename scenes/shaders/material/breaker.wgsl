//! Prints a breaking wave: stripes that run up its face, and a cap of foam with claws.
//!
//! The mesh's u goes from its back, over the lip at a half, to its foot; v goes along the crest.

import package::lib::froth::to_froth;
import package::lib::lace::{over, per_pixel, undulation};
import package::lib::stroke::{contours, stroke};

struct Params {
    /// The stripes.
    dark: vec3f, // = "#1a1f4d"
    middle: vec3f, // = "#3b4f9e"
    light: vec3f, // = "#71b3dd"
    foam: vec3f, // = "#ccf2ff"
    /// How fast the water climbs.
    flow: f32, // = 0.4 range(0, 2) accumulate(1)
    /// Multiplies the number of stripes and of claws, for a close view.
    detail: f32, // = 1 range(1, 3)
}

const STRIPES = 22.0;

fn surface(surface: Surface, params: Params) -> Surface {
    let uv = surface.mesh_uv;
    let pen = frame.framed_size.y / 1080.0;
    let waver = undulation(4.0 * uv.x + 6.4 * uv.y + params.flow);
    let across = STRIPES * params.detail * uv.y + 34.0 * uv.x * sqrt(uv.x) + 0.1 * waver;
    let stripe = undulation(across + 0.25);
    let off_lip = abs(uv.x - 0.45);

    var color = mix(params.dark, params.middle, over(stripe + 0.45));
    color = mix(color, params.light, over(stripe - 0.3 - 1.2 * off_lip));
    color = mix(color, params.light, 0.5 * contours(3.0 * across + 0.5, 1.5 * pen));

    let place = params.detail * vec2f(24.0 * uv.y - 0.2 * undulation(params.flow), 9.0 * (off_lip - 0.16));
    let cap = -to_froth(place, 1.0, 0u);
    let pixel = per_pixel(place.x);
    color = mix(color, params.foam, saturate(cap / pixel + 0.5));
    var out = surface;
    out.color = mix(color, params.dark, stroke(abs(cap) / pixel, 2.0 * pen));
    out.unlit = true;
    return out;
}
