//! A figure at night: a navy silhouette with a lime edge, which a strike turns black.
//! Her red scarf keeps its colour.

import package::lib::color::luminance;
import package::lib::woodcut::{ACID, NIGHT, ink};

struct Params {
    /// At 1 she is against a light.
    flash: f32, // = 1 range(0, 1)
    /// How far its own pattern shows, in inks.
    pallor: f32, // = 0 range(0, 6)
}

/// Her tone between strikes.
const NAVY = 2.0;

fn surface(surface: Surface, params: Params) -> Surface {
    let is_red = step(10.5, surface.color.r / max(surface.color.g, 1e-3));
    let tone = NAVY * (1.0 - params.flash) + params.pallor * luminance(surface.color);
    var out = surface;
    out.color = mix(ink(tone), 1.25 * surface.color, is_red);
    out.unlit = true;
    out.mask = (1.0 - params.flash) * (1.0 - is_red);
    out.outline = vec4f(mix(ACID, NIGHT, max(step(0.45, params.flash), is_red)), 1.0);
    return out;
}
