//! The soft shine of upright fibres (KHR_materials_sheen), after Conty Estevez and Kulla,
//! "Production Friendly Microfacet Sheen BRDF" (2017).

import package::lib::lobe::Cosines;

// Below this the sheen is a line on the silhouette, thinner than a pixel.
const LEAST_ROUGHNESS = 0.07;

// The paper's fitted curve for the logarithm of Λ, which holds for cosines up to 0.5.
fn log_masking(alpha: f32, cosine: f32) -> f32 {
    let sleek = (1.0 - alpha) * (1.0 - alpha);
    let height = mix(21.5473, 25.3245, sleek);
    let falloff = mix(3.82987, 3.32435, sleek);
    let power = mix(0.19823, 0.16801, sleek);
    let slope = mix(-1.9776, -1.27393, sleek);
    let offset = mix(-4.32054, -4.85967, sleek);
    return height / (1.0 + falloff * pow(max(cosine, 1e-6), power)) + slope * cosine + offset;
}

// Smith's Λ: how much the fibres hide each other from a direction. Past 0.5 the curve is its own
// image, turned about that point.
fn masking(alpha: f32, cosine: f32) -> f32 {
    let curve = log_masking(alpha, min(cosine, 1.0 - cosine));
    let turned = 2.0 * log_masking(alpha, 0.5) - curve;
    return exp(select(turned, curve, cosine < 0.5));
}

// The same from a lamp. The paper raises it as the light grazes, or the sheen would end in a hard
// line where the shade begins.
fn shadowing(alpha: f32, n_l: f32) -> f32 {
    let grazing = pow(max(1.0 - n_l, 1e-3), 8.0);
    return pow(masking(alpha, n_l), 1.0 + 2.0 * grazing);
}

/// π times the lobe of white fibres, times the cosine at which a light meets the surface.
/// `roughness` is 0 to 1, and `angles` is from `cosines` in `lib/lobe`.
fn sheen_lobe(roughness: f32, angles: Cosines) -> f32 {
    let limited = max(roughness, LEAST_ROUGHNESS);
    let alpha = limited * limited;
    let exponent = 0.5 / alpha;
    let sine_squared = max(1.0 - angles.n_h * angles.n_h, 1e-8);
    let distribution = (1.0 + exponent) * pow(sine_squared, exponent);
    let hidden = masking(alpha, angles.n_v) + shadowing(alpha, angles.n_l);
    return distribution / (4.0 * angles.n_v * (1.0 + hidden));
}

/// The share of an even light, 0 to 1, that white fibres send to the viewer. `roughness` and `n_v`,
/// the cosine between the normal and the view, are 0 to 1.
fn sheen_albedo(roughness: f32, n_v: f32) -> f32 {
    // A least-squares fit to the lobe's integral, with a root mean square error of 0.02.
    let limited = max(roughness, LEAST_ROUGHNESS);
    let decay = 0.59 + 1.8 / limited;
    return (0.65 + 0.14 * limited) * exp2(-decay * n_v);
}
