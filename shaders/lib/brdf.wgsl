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

/// The `alpha` of a roughness. Below 0.002 a lamp's highlight is smaller than a pixel, and
/// flickers.
fn lobe_alpha(roughness: f32) -> f32 {
    return max(roughness * roughness, 0.002);
}

/// The middle of the lobe, where it samples the environment. A rough lobe leans from the mirror
/// direction to the normal (Lagarde and de Rousiers, "Moving Frostbite to PBR", 2014).
fn lobe_direction(normal: vec3f, view: vec3f, alpha: f32) -> vec3f {
    let mirror = 2.0 * dot(normal, view) * normal - view;
    return normalize(mix(mirror, normal, alpha * alpha));
}

/// The cosines between the normal, the view, a lamp's direction and the half vector of those two.
struct Cosines {
    n_v: f32,
    n_l: f32,
    n_h: f32,
    v_h: f32,
}

/// The cosine between the normal and the view, kept above 0 so that it can divide.
fn view_cosine(normal: vec3f, view: vec3f) -> f32 {
    return max(abs(dot(normal, view)), 1e-4);
}

/// The half vector's cosines follow from its length, without forming it.
fn cosines(normal: vec3f, view: vec3f, to_light: vec3f) -> Cosines {
    let lit = dot(normal, to_light);
    let v_l = dot(view, to_light);
    let per_length = inverseSqrt(max(2.0 + 2.0 * v_l, 1e-6));
    let n_h = saturate((lit + dot(normal, view)) * per_length);
    let v_h = saturate((1.0 + v_l) * per_length);
    return Cosines(view_cosine(normal, view), saturate(lit), n_h, v_h);
}

/// The share reflected head on where two indices of refraction meet (KHR_materials_ior).
fn f0_between(outer_ior: vec3f, inner_ior: vec3f) -> vec3f {
    let amplitude = (inner_ior - outer_ior) / (inner_ior + outer_ior);
    return amplitude * amplitude;
}

/// The largest channel. A tinted layer dims all that is under it by this, which would otherwise
/// take on the opposite tint.
fn strongest(color: vec3f) -> f32 {
    return max(color.r, max(color.g, color.b));
}
