//! The terms of glTF's metallic-roughness model. `alpha` is roughness squared.

/// Schlick's Fresnel weight (1 − `cosine`)^5: 0 head on, at a cosine of 1, and 1 at a cosine of 0.
fn schlick(cosine: f32) -> f32 {
    // From "An Inexpensive BRDF Model for Physically-based Rendering" (1994).
    let away = 1.0 - cosine;
    let squared = away * away;
    return squared * squared * away;
}

/// π times the GGX lobe, without its Fresnel term. `alpha` is roughness squared. `n_h`, `n_l` and
/// `n_v` are the normal's cosines, 0 to 1, with the half vector, the light and the view.
fn specular_lobe(alpha: f32, n_h: f32, n_l: f32, n_v: f32) -> f32 {
    // In one division. The distribution is GGX (Walter et al. 2007); the visibility is
    // height-correlated Smith, as fitted by Hammon in "PBR Diffuse Lighting for GGX+Smith
    // Microsurfaces" (2017).
    let squared = alpha * alpha;
    let peak = (1.0 - n_h * n_h) + n_h * n_h * squared;
    return 0.5 * squared / (peak * peak * mix(2.0 * n_l * n_v, n_l + n_v, alpha));
}

/// The share of an even light that the lobe reflects, as a scale (x) and a bias (y) for f0.
/// `roughness` and `n_v`, the cosine between the normal and the view, are 0 to 1.
fn lobe_integral(roughness: f32, n_v: f32) -> vec2f {
    // The fit is from Karis, "Physically Based Shading on Mobile" (2014).
    let fit = roughness * vec4f(-1.0, -0.0275, -0.572, 0.022) + vec4f(1.0, 0.0425, 1.04, -0.04);
    let grazing = min(fit.x * fit.x, exp2(-9.28 * n_v)) * fit.x + fit.y;
    return vec2f(-1.04, 1.04) * grazing + fit.zw;
}

/// The factor on the lobe that puts back the light that bounces between microfacets. `f0` is the
/// share of each colour reflected head on, 0 to 1, and `integral` is from `lobe_integral`.
fn multiple_scattering(f0: vec3f, integral: vec2f) -> vec3f {
    // After Turquin, "Practical multiple scattering compensation for microfacet models" (2019).
    return 1.0 + f0 * (1.0 / (integral.x + integral.y) - 1.0);
}
