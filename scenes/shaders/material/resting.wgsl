//! Marks where a figure rests on a surface, with no shadow map: a flat shadow under its trunk and
//! limbs. Put it after the shading.

import package::lib::edge::above;
import package::lib::sdf::{capsule, smooth_union};

struct Params {
    /// Where its head is, in the world.
    head: vec3f, // = [0, 1, 0] range(-20, 20)
    /// And its hips.
    hips: vec3f, // = [0, 0.5, 0] range(-20, 20)
    /// And a foot.
    foot: vec3f, // = [0, 0, 0] range(-20, 20)
    /// And a hand.
    hand: vec3f, // = [0, 0, 0] range(-20, 20)
    /// Multiplies the colour in the shadow.
    shade: vec3f, // = "#405868"
}

/// Heights count for less than widths, so that the shadow comes before the touch.
const FLATTEN = vec3f(1.0, 0.4, 1.0);

fn surface(surface: Surface, params: Params) -> Surface {
    let place = surface.position * FLATTEN;
    let hips = params.hips * FLATTEN;
    let head = params.head * FLATTEN;
    let trunk = capsule(place, head, hips, 0.2);
    let leg = capsule(place, hips, params.foot * FLATTEN, 0.14);
    let arm = capsule(place, mix(head, hips, 0.3), params.hand * FLATTEN, 0.06);
    let gap = smooth_union(trunk, min(leg, arm), 0.15);

    var out = surface;
    out.color *= mix(vec3f(1.0), params.shade, above(-gap));
    return out;
}
