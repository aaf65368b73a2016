//! Cuts the eye of `eyelids` out of its paving, and fringes it with rays that grow.
//!
//! Give the object `alpha_mode = "mask"`.

import package::lib::almond::{LID, almond};
import package::lib::edge::above;

struct Params {
    /// As for `eyelids`.
    size: vec2f, // = [4.4, 2.5] range(0.5, 10)
    /// Of the longest rays.
    reach: f32, // = 1 range(0, 3)
    /// Of a ray's root.
    root: vec3f, // = "#f8905c"
    /// Of its tip.
    tip: vec3f, // = "#ffe8a0"
}

/// The gap from one ray to the next.
const PITCH = 0.42;
/// Every other ray has this share of `reach`.
const SHORT = 0.55;

fn surface(surface: Surface, params: Params) -> Surface {
    let place = almond(surface.local.xz, params.size);
    let outside = place.x - LID;
    let along = place.y / PITCH;
    let ray = round(along);
    let reach = params.reach * mix(1.0, SHORT, ray % 2.0);
    let edge = reach * (1.0 - 2.2 * abs(along - ray));

    var out = surface;
    let gold = mix(params.root, params.tip, saturate(2.0 * outside));
    out.color = mix(out.color, gold, above(outside));
    out.alpha = f32(outside < max(edge, 0.0));
    return out;
}
