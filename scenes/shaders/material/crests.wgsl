//! Prints a sea as a woodblock would: flat bands of height, fine lines along them, and lacy foam.
//!
//! It reads what `bounce_rings` leaves, and does its own lighting.

import package::lib::lace::{bites, per_pixel};
import package::lib::stroke::stroke;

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
    /// The band at which foam begins.
    froth: f32, // = 1.05 range(0, 5)
    /// Between the bites in the foam's edge.
    lace: f32, // = 0.5 range(0.1, 3)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let level = surface.local.y / params.band;
    let pixel = per_pixel(level);
    let pen = 2.0 * frame.framed_size.y / 1080.0;
    let spread = fwidth(surface.local.x) + fwidth(surface.local.z);
    let close = saturate(2.0 - 9.0 * spread / params.lace);
    let froth = level - params.froth + 0.55 * close * (bites(surface.local.xz / params.lace) - 0.55);
    let in_foam = froth / per_pixel(froth);

    let off_line = abs(fract(3.0 * level + 0.4) - 0.5) / (3.0 * pixel);
    let line = 0.55 * stroke(off_line, pen) * saturate(1.8 - 12.0 * pixel);
    let trough = mix(params.lowest, params.low, saturate((level + 0.7) / pixel + 0.5));
    let is_high = saturate((level - 0.2) / pixel + 0.5);
    var color = mix(mix(trough, params.high, line), mix(params.high, params.low, line), is_high);
    color = mix(color, params.foam, saturate(in_foam + 0.5));
    color = mix(color, params.lowest, stroke(abs(in_foam), pen));
    color = mix(color, params.foam, surface.uv.y);
    color = mix(color, params.accent, surface.uv.x);

    // Bands that are too fine to draw melt into one colour.
    let crowded = saturate(0.5 * spread - 0.45);
    var out = surface;
    out.color = mix(color, mix(params.low, params.high, 0.4), crowded);
    out.unlit = true;
    return out;
}
