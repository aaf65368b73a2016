//! The wake of a swimmer that heads along +X: strokes of foam, which spread from each wingtip and taper.

import package::lib::lace::{over, undulation};

struct Params {
    /// Where the swimmer is. The higher it flies, the less it leaves.
    swimmer: vec3f, // = [0, 0, 0] range(-20, 20)
    /// From its spine to where a wing cuts the water.
    span: f32, // = 2.8 range(0, 10)
    /// How fast the sea streams past.
    speed: f32, // = 5.2 range(0, 20) accumulate(1000)
    /// Of the foam.
    color: vec3f, // = "#78b0f0"
}

/// How far the foam lasts.
const LENGTH = 11.0;
/// From stroke to stroke, at its end.
const SPREAD = 0.6;

fn surface(surface: Surface, params: Params) -> Surface {
    let offset = surface.position.xz - params.swimmer.xz;
    let water = surface.position.x + params.speed;
    let behind = (-0.6 - offset.x) / LENGTH;
    let aside = abs(offset.y) - params.span - 1.2 * behind;
    let gap = SPREAD * max(behind, 0.01);
    let strand = clamp(round(aside / gap), -1.0, 0.0);
    let swelling = 0.7 + 0.3 * undulation(0.3 * water + 0.5 * strand);
    let width = swelling * min(behind, 0.1 * (1.0 + 0.3 * strand - behind)) - 0.2 * saturate(params.swimmer.y - 1.8);
    var out = surface;
    out.color = mix(surface.color, params.color, over(width - abs(aside - strand * gap)) * step(0.0, width));
    return out;
}
