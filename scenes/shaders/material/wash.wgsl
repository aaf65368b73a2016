//! The wake of a swimmer that weaves along +X: two strokes of foam, with a lace between them
//! that opens and wears away.

import package::lib::edge::above;
import package::lib::lace::{lace, undulation};
import package::lib::skip::afloat;

struct Params {
    /// Where the swimmer is. The higher it flies, the less it leaves.
    swimmer: vec3f, // = [0, 0, 0] range(-20, 20)
    /// How far it swings to each side, once in two bounces.
    weave: f32, // = 0 range(0, 5)
    /// Bounces a second.
    rate: f32, // = 0.8 range(0, 4) accumulate(200)
    /// Between the strokes.
    water: vec3f, // = "#447ad6"
    /// Of the foam.
    foam: vec3f, // = "#84bcf0"
}

/// How far the foam lasts.
const LENGTH = 18.0;
/// Half its width, at its end.
const SPREAD = 2.4;
/// From one bend to the next.
const BEND = 7.5;
/// How far ahead of the swimmer it begins.
const BOW = 0.4;

fn surface(surface: Surface, params: Params) -> Surface {
    let offset = surface.position.xz - params.swimmer.xz;
    let behind = max(BOW - offset.x, 0.0) / LENGTH;
    let then = params.rate + min(offset.x, 0.0) / BEND;
    let course = params.weave * (undulation(0.5 * then + 0.25) - undulation(0.5 * params.rate + 0.25));
    let water = afloat(surface.position.xz, params.rate);
    let half_width = SPREAD * sqrt(behind) * (1.0 + 1.2 * exp(-10.0 * behind)) + 1e-3;
    let across = offset.y - course;
    let aside = min(abs(across) / half_width, 2.0);
    let fresh = saturate(1.0 - behind) * saturate(3.2 - params.swimmer.y) * saturate(200.0 * behind);
    // Each stroke is a row of tongues, which the water drags backwards.
    let tongue = fract(0.36 * water.x + 0.45 * aside + 0.25 * sign(across));
    let girth = 1.5 * fresh * tongue * tongue * (1.0 - tongue) - 0.02;
    let stroke = above(girth - abs(aside - 1.15 + 0.3 * tongue)) * saturate(40.0 * girth);
    let amount = (0.2 + 0.36 * fresh) * saturate(3.0 * fresh) * saturate(4.0 * (1.1 - aside));
    let net = lace(vec2f(0.62 * water.x, 2.3 * across), amount);

    var out = surface;
    out.color = mix(surface.color, params.water, above(min(3.0 * fresh - 1.7, 1.0) - aside) * step(0.5, fresh));
    out.color = mix(out.color, params.foam, max(stroke, net));
    return out;
}
