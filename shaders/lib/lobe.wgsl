//! What the layers of a surface share: the angles of a reflection, and the width of its lobe.

/// The `alpha` of a roughness. Below 0.002 a lamp's highlight is smaller than a pixel, and
/// flickers.
fn lobe_alpha(roughness: f32) -> f32 {
    return max(roughness * roughness, 0.002);
}

/// The `alpha` with which a point makes about the highlight of a light of this `light_spread`.
fn widened(alpha: f32, spread: f32) -> f32 {
    return max(alpha, min(0.5 * spread, 1.0));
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
