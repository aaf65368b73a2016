//! A thin, colourless varnish with a normal and a roughness of its own (KHR_materials_clearcoat).

import package::lib::brdf::{schlick, specular_lobe};
import package::lib::lobe::{cosines, lobe_alpha, view_cosine, widened};

/// A varnish as it is seen from one direction. `coat_layer` gives it.
struct Coat {
    /// The coat's normal: a unit vector in world space.
    normal: vec3f,
    /// Towards the viewer: a unit vector in world space.
    view: vec3f,
    /// The width of its lobe: its roughness squared, from 0.002 to 1.
    alpha: f32,
    /// How much of what is seen is the coat's reflection, 0 to 1. The rest comes from under it.
    share: f32,
}

/// The varnish of a `surface`. `view` is the unit vector to the viewer, in world space.
fn coat_layer(surface: Surface, view: vec3f) -> Coat {
    let given = surface.clearcoat_normal;
    let squared = dot(given, given);
    let normal = select(surface.normal, given * inverseSqrt(max(squared, 1e-12)), squared > 1e-12);
    // The coat's index of refraction is always 1.5.
    let fresnel = mix(0.04, 1.0, schlick(view_cosine(normal, view)));
    return Coat(normal, view, lobe_alpha(surface.clearcoat_roughness), surface.clearcoat * fresnel);
}

/// π times a `coat`'s lobe, times the cosine at which a light meets it. `to_light` is a unit vector
/// in world space, and `spread` is from `light_spread`, or 0 for a point.
fn coat_lobe(coat: Coat, to_light: vec3f, spread: f32) -> f32 {
    let angles = cosines(coat.normal, coat.view, to_light);
    let alpha = widened(coat.alpha, spread);
    return specular_lobe(alpha, angles.n_h, angles.n_l, angles.n_v) * angles.n_l;
}
