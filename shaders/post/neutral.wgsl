//! The Khronos PBR Neutral tone map, which shows a lit material in its own base colour.
//!
//! It takes off the 4% that dielectrics reflect, leaves peaks under 0.76 alone, and bends higher
//! ones along a hyperbola towards 1 while fading them to white.

import package::lib::color::peak;

struct Params {
    /// Multiplies the light first.
    exposure: f32, // = 1 range(0, 4)
}

const REFLECTED = 0.04;
const KNEE = 0.76;
const WHITENING = 0.15;

fn effect(pixel: Pixel, params: Params) -> Pixel {
    var color = max(pixel.color * params.exposure, vec3f(0.0));
    let least = min(min(color.r, min(color.g, color.b)), 2.0 * REFLECTED);
    color -= least - least * least / (4.0 * REFLECTED);

    let top = max(peak(color), KNEE);
    let bent = 1.0 - (1.0 - KNEE) * (1.0 - KNEE) / (top + 1.0 - 2.0 * KNEE);
    var out = pixel;
    out.color = mix(vec3f(bent), color * (bent / top), 1.0 / (WHITENING * (top - bent) + 1.0));
    return out;
}
