//! What the layers of a surface share: the angles of a reflection, and the width of its lobe.

/// A lobe's width, `alpha`, for a `roughness` of 0 to 1: its square, but at least 0.002.
fn lobe_alpha(roughness: f32) -> f32 {
    // Below that, a lamp's highlight is smaller than a pixel, and flickers.
    return max(roughness * roughness, 0.002);
}

/// A lobe's `alpha` (roughness squared, 0 to 1), raised so that a point makes about the highlight
/// of a light whose `light_spread` is `spread`.
fn widened(alpha: f32, spread: f32) -> f32 {
    return max(alpha, min(0.5 * spread, 1.0));
}

/// The unit vector at which a lobe of `alpha` (roughness squared, 0 to 1) samples the environment.
/// `normal` and `view`, which points to the viewer, are unit vectors. All are in world space.
fn lobe_direction(normal: vec3f, view: vec3f, alpha: f32) -> vec3f {
    // A rough lobe leans from the mirror direction to the normal (Lagarde and de Rousiers, "Moving
    // Frostbite to PBR", 2014).
    let mirror = 2.0 * dot(normal, view) * normal - view;
    return normalize(mix(mirror, normal, alpha * alpha));
}

/// The angles of a reflection, as `cosines` gives them. The half vector lies midway between the
/// directions to the viewer and to the light.
struct Cosines {
    /// The cosine between the normal and the view, from just above 0 to 1.
    n_v: f32,
    /// The cosine between the normal and the direction to the light, 0 to 1.
    n_l: f32,
    /// The cosine between the normal and the half vector, 0 to 1.
    n_h: f32,
    /// The cosine between the view and the half vector, 0 to 1.
    v_h: f32,
}

/// The cosine between `normal` and `view`, unit vectors in one space, without its sign. It is kept
/// from 0.0001 to 1, so that it can divide.
fn view_cosine(normal: vec3f, view: vec3f) -> f32 {
    return max(abs(dot(normal, view)), 1e-4);
}

/// The angles of a reflection. `normal`, `view` (to the viewer) and `to_light` are unit vectors in
/// one space.
fn cosines(normal: vec3f, view: vec3f, to_light: vec3f) -> Cosines {
    // The half vector's cosines follow from its length, without forming it.
    let lit = dot(normal, to_light);
    let v_l = dot(view, to_light);
    let per_length = inverseSqrt(max(2.0 + 2.0 * v_l, 1e-6));
    let n_h = saturate((lit + dot(normal, view)) * per_length);
    let v_h = saturate((1.0 + v_l) * per_length);
    return Cosines(view_cosine(normal, view), saturate(lit), n_h, v_h);
}

/// The share of each colour, 0 to 1, that is reflected head on where the indices of refraction
/// `outer_ior` and `inner_ior` meet (KHR_materials_ior).
fn f0_between(outer_ior: vec3f, inner_ior: vec3f) -> vec3f {
    let amplitude = (inner_ior - outer_ior) / (inner_ior + outer_ior);
    return amplitude * amplitude;
}

/// The largest channel of a linear `color`. A tinted layer dims all that is under it by this, which
/// would otherwise take on the opposite tint.
fn strongest(color: vec3f) -> f32 {
    return max(color.r, max(color.g, color.b));
}
