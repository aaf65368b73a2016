//! Cuts the eye of `eyelids` out of its paving, and fringes it with lashes that grow.
//!
//! Give the object `alpha_mode = "mask"`.

import package::lib::almond::{LID, almond};
import package::lib::edge::above;

struct Params {
    /// As for `eyelids`.
    size: vec2f, // = [4.4, 2.5] range(0.5, 10)
    /// Of the longest lashes.
    reach: f32, // = 1 range(0, 3)
    /// Of a lash's root.
    root: vec3f, // = "#f8905c"
    /// Of its tip.
    tip: vec3f, // = "#ffe8a0"
}

/// The gap from one lash to the next.
const PITCH = 0.6;
/// Half a lash's width at its root, as a share of that gap.
const GIRTH = 0.2;
/// How far a lash's tip curls towards the corner of the eye.
const CURL = 0.16;

fn surface(surface: Surface, params: Params) -> Surface {
    let place = almond(surface.local.xz, params.size);
    let outside = place.x - LID;
    let along = place.y / PITCH * (1.0 - CURL * outside * outside);
    let is_upper = surface.local.z < 0.0;
    let to_corner = smoothstep(0.5, 1.1, abs(surface.local.x) / params.size.x);
    let reach = params.reach * select(0.62, 1.0, is_upper) * (1.0 - 0.45 * to_corner);
    let left = 1.0 - outside / max(reach, 1e-4);
    let half_width = GIRTH * left * step(0.0, left);

    var out = surface;
    let gold = mix(params.root, params.tip, saturate(2.0 * outside));
    out.color = mix(out.color, gold, above(outside));
    out.alpha = f32(outside < 0.0 || abs(along - round(along)) < half_width);
    return out;
}
