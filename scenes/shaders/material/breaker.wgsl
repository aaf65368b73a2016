//! Prints a breaking wave: stripes that run up its face, and a cap of lacy foam.
//!
//! The mesh's u goes from its back, over the lip at a half, to its foot; v goes along the crest.

import package::lib::lace::{bites, over, per_pixel, undulation};
import package::lib::stroke::{contours, stroke};

struct Params {
    /// The stripes.
    dark: vec3f, // = "#1a1f4d"
    middle: vec3f, // = "#3b4f9e"
    light: vec3f, // = "#71b3dd"
    foam: vec3f, // = "#ccf2ff"
    /// How fast the water climbs.
    flow: f32, // = 0.4 range(0, 2) accumulate(1)
    /// Multiplies the number of stripes and of bites, for a close view.
    detail: f32, // = 1 range(1, 3)
}

const STRIPES = 22.0;

fn surface(surface: Surface, params: Params) -> Surface {
    let uv = surface.mesh_uv;
    let pen = frame.framed_size.y / 1080.0;
    let waver = undulation(4.0 * uv.x + 6.4 * uv.y + params.flow);
    let across = STRIPES * params.detail * uv.y + 3.0 * uv.x + 0.1 * waver;
    let stripe = undulation(across + 0.25);
    let off_lip = abs(uv.x - 0.45);

    var color = mix(params.dark, params.middle, over(stripe + 0.1));
    color = mix(color, params.light, over(stripe - 1.15 + 1.1 * off_lip));
    color = mix(color, params.light, 0.5 * contours(3.0 * across + 0.5, 1.5 * pen));

    let place = params.detail * vec2f(surface.local.y - 0.6 * surface.local.x, surface.local.z);
    let cap = 0.155 - off_lip + 0.03 * stripe + 0.07 * (bites(1.1 * place) - 0.5);
    color = mix(color, params.light, over(cap + 0.03));
    color = mix(color, params.foam, over(cap));
    // Crescents of shade keep the cap from lying flat as it falls.
    let crescent = min(0.5 - bites(0.6 * place), bites(0.6 * place - vec2f(0.13, 0.0)) - 0.5);
    color = mix(color, params.light, 0.7 * over(crescent) * over(cap));
    var out = surface;
    out.color = mix(color, params.dark, stroke(abs(cap) / per_pixel(cap), 2.0 * pen));
    out.unlit = true;
    return out;
}
