//! The terms of glTF's metallic-roughness model. `alpha` is roughness squared.

/// Schlick's weight (1 − cosine)^5, from "An Inexpensive BRDF Model for Physically-based Rendering"
/// (1994).
fn schlick(cosine: f32) -> f32 {
    let away = 1.0 - cosine;
    let squared = away * away;
    return squared * squared * away;
}

/// π times the specular lobe without its Fresnel term, in one division. The distribution is GGX
/// (Walter et al. 2007); the visibility is height-correlated Smith, as fitted by Hammon in "PBR
/// Diffuse Lighting for GGX+Smith Microsurfaces" (2017).
fn specular_lobe(alpha: f32, n_h: f32, n_l: f32, n_v: f32) -> f32 {
    let squared = alpha * alpha;
    let peak = (1.0 - n_h * n_h) + n_h * n_h * squared;
    return 0.5 * squared / (peak * peak * mix(2.0 * n_l * n_v, n_l + n_v, alpha));
}

/// The lobe's integral over the hemisphere, as (scale of F0, bias). The fit is from Karis,
/// "Physically Based Shading on Mobile" (2014).
fn lobe_integral(roughness: f32, n_v: f32) -> vec2f {
    let fit = roughness * vec4f(-1.0, -0.0275, -0.572, 0.022) + vec4f(1.0, 0.0425, 1.04, -0.04);
    let grazing = min(fit.x * fit.x, exp2(-9.28 * n_v)) * fit.x + fit.y;
    return vec2f(-1.04, 1.04) * grazing + fit.zw;
}

/// Scales the lobe to put back the light that bounces between microfacets, after Turquin,
/// "Practical multiple scattering compensation for microfacet models" (2019).
fn multiple_scattering(f0: vec3f, integral: vec2f) -> vec3f {
    return 1.0 + f0 * (1.0 / (integral.x + integral.y) - 1.0);
}
