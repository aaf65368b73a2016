//! A tone map for illustration: chosen colours come out exactly, and only highlights roll off.
//!
//! A peak p above the knee k becomes 1 - (1 - k)² / (p + 1 - 2k). The light that this removes
//! whitens the colour.

import package::lib::color::peak;

struct Params {
    /// Multiplies the light first.
    exposure: f32, // = 1 range(0, 4)
    /// Colours with no channel above this are left alone.
    knee: f32, // = 0.9 range(0.5, 0.99)
    /// How quickly very bright colours turn white.
    whitening: f32, // = 0.3 range(0, 2)
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let color = max(pixel.color * params.exposure, vec3f(0.0));
    let knee = clamp(params.knee, 0.001, 0.999);
    let top = max(peak(color), knee);
    let bent = 1.0 - (1.0 - knee) * (1.0 - knee) / (top + 1.0 - 2.0 * knee);
    var out = pixel;
    let hue_kept = 1.0 / (params.whitening * (top - bent) + 1.0);
    out.color = mix(vec3f(bent), color * (bent / top), hue_kept);
    return out;
}
