//! Prints a sea as a woodblock would: flat bands of height, fine lines along them, and lacy foam.
//!
//! It reads what `bounce_rings` leaves, and does its own lighting.

import package::lib::lace::bites;
import package::lib::stroke::{contours, stroke};

struct Params {
    /// The bands, from the troughs up.
    lowest: vec3f, // = "#1a1f4d"
    low: vec3f, // = "#3b4f9e"
    high: vec3f, // = "#71b3dd"
    foam: vec3f, // = "#ccf2ff"
    /// Of the newest rings.
    accent: vec3f, // = "#ff9e7a"
    /// The height that each band spans.
    band: f32, // = 0.4 range(0.05, 2)
    /// Between the bites in the foam's edge.
    lace: f32, // = 0.5 range(0.1, 3)
    /// Multiplies the sea in the first light's shadows.
    shade: vec3f, // = "#7880d0"
}

/// How much of a pixel lies where `value` is over 0.
fn over(value: f32) -> f32 {
    return saturate(value / max(length(vec2f(dpdx(value), dpdy(value))), 1e-5) + 0.5);
}

fn surface(surface: Surface, params: Params) -> Surface {
    let level = surface.local.y / params.band;
    let pen = frame.framed_size.y / 1080.0;
    let place = surface.local.xz / params.lace;
    let close = 1.0 - smoothstep(0.07, 0.17, length(fwidth(place)));
    let froth = level - 1.05 + 0.55 * close * (bites(place) - 0.55);

    var color = mix(params.lowest, params.low, over(level + 0.7));
    color = mix(color, params.high, 0.55 * contours(3.0 * level + 0.6, 2.0 * pen));
    color = mix(color, params.high, over(level - 0.2));
    color = mix(color, params.low, 0.6 * over(level - 0.3) * contours(3.0 * level + 0.4, 2.0 * pen));
    color = mix(color, params.foam, over(froth));
    let froth_pixel = max(length(vec2f(dpdx(froth), dpdy(froth))), 1e-5);
    color = mix(color, params.lowest, stroke(abs(froth) / froth_pixel, 2.0 * pen));
    color = mix(color, params.accent, surface.uv.x);

    // Bands that are too fine to draw melt into one colour.
    let crowded = smoothstep(1.5, 5.0, length(fwidth(surface.local.xz)));
    let lit = smoothstep(0.3, 0.7, shadow(light_at(0u, surface.position), surface.position));
    var out = surface;
    out.color = mix(color, mix(params.low, params.high, 0.4), crowded) * mix(params.shade, vec3f(1.0), lit);
    out.unlit = true;
    return out;
}
