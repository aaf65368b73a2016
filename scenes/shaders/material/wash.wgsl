//! The wake of a swimmer that heads along +X: streaks of foam, which spread from each wingtip and thin.

import package::lib::lace::{bites, over, undulation};

struct Params {
    /// Where the swimmer is. The higher it flies, the less it leaves.
    swimmer: vec3f, // = [0, 0, 0] range(-20, 20)
    /// From its spine to where a wing cuts the water.
    span: f32, // = 3.6 range(0, 10)
    /// How fast the sea streams past.
    speed: f32, // = 5.2 range(0, 20) accumulate(1000)
    /// Of the foam.
    color: vec3f, // = "#f4fcff"
}

/// How far the foam lasts.
const LENGTH = 15.0;

fn surface(surface: Surface, params: Params) -> Surface {
    let offset = surface.position.xz - params.swimmer.xz;
    let water = surface.position.xz + vec2f(params.speed, 0.0);
    let behind = (-0.3 - offset.x) / LENGTH;
    let aside = abs(abs(offset.y) - params.span - 3.0 * behind + 0.12 * undulation(0.29 * water.x));
    let width = min(7.0 * behind, 0.9 * (1.0 - behind)) - saturate(params.swimmer.y - 3.0);
    let lace = undulation(2.2 * aside + 0.3 * undulation(0.2 * water.x)) + 0.5 * bites(1.6 * water) + 0.4 - 2.4 * behind;
    var out = surface;
    out.color = mix(surface.color, params.color, over(width - aside) * over(lace));
    return out;
}
