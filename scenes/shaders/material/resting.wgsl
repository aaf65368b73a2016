//! Marks where a figure rests on a surface, with no shadow map: a flat shadow under its trunk and
//! limbs, and the rings that spread from its landing. Put it after the shading.

import package::lib::lace::over;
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
    /// Of the rings.
    ring: vec3f, // = "#8ff5e0"
    /// From 0, at the landing, to 1, when the rings have gone.
    age: f32, // = 0 range(0, 1)
}

/// Heights count for less than widths, so that the shadow comes before the touch.
const FLATTEN = vec3f(1.0, 0.4, 1.0);
/// How far the rings go.
const SPREAD = 1.6;

fn surface(surface: Surface, params: Params) -> Surface {
    let place = surface.position * FLATTEN;
    let hips = params.hips * FLATTEN;
    let head = params.head * FLATTEN;
    let trunk = capsule(place, head, hips, 0.3);
    let leg = capsule(place, hips, params.foot * FLATTEN, 0.22);
    let arm = capsule(place, mix(head, hips, 0.3), params.hand * FLATTEN, 0.09);
    let gap = smooth_union(trunk, min(leg, arm), 0.15);

    let front = SPREAD * sqrt(params.age);
    let width = 0.035 * (1.0 - params.age) * f32(params.age > 0.0) - 0.004;
    let rings = width - min(abs(gap - front), 2.0 * abs(gap - 0.6 * front));
    var out = surface;
    out.color *= mix(vec3f(1.0), params.shade, over(-gap));
    out.color = mix(out.color, params.ring, over(rings) * f32(width > 0.0));
    return out;
}
