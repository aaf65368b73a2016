//! The wake of a swimmer that weaves along +X: two strokes of foam, with a lace between them that opens and wears away.

import package::lib::edge::above;
import package::lib::lace::{lace, undulation};
import package::lib::skip::{STRIDE, afloat};

struct Params {
    /// Where the swimmer is. The higher it flies, the less it leaves.
    swimmer: vec3f, // = [0, 0, 0] range(-20, 20)
    /// How far it swings to each side, once in two bounces.
    weave: f32, // = 0 range(0, 5)
    /// Bounces a second.
    rate: f32, // = 0.8 range(0, 4) accumulate(200)
    /// Between the strokes.
    water: vec3f, // = "#3c78d0"
    /// Of the foam.
    foam: vec3f, // = "#f4fcff"
}

/// How far the foam lasts.
const LENGTH = 22.0;
/// Half its width, at its end.
const SPREAD = 1.9;

fn surface(surface: Surface, params: Params) -> Surface {
    let offset = surface.position.xz - params.swimmer.xz;
    let behind = max(-offset.x, 0.0) / LENGTH;
    let then = params.rate + offset.x / STRIDE;
    let course = params.weave * (undulation(0.5 * then + 0.25) - undulation(0.5 * params.rate + 0.25));
    let water = afloat(surface.position.xz, params.rate);
    let half_width = SPREAD * sqrt(behind) * (1.0 + 0.1 * undulation(0.45 * water.x)) + 1e-3;
    let aside = min(abs(offset.y - course) / half_width, 1.5);
    let fresh = saturate(1.0 - behind * behind) * saturate(3.2 - params.swimmer.y);
    let amount = fresh * min(0.5 + 0.6 * aside * aside + 0.4 * exp(-12.0 * behind), 7.0 * (1.1 - aside));

    var out = surface;
    out.color = mix(surface.color, params.water, above(min(1.0, 2.0 * fresh - 0.5) - aside));
    out.color = mix(out.color, params.foam, above(lace(vec2f(1.1, 2.0) * vec2f(water.x, offset.y - course), max(amount, -0.2))));
    return out;
}
