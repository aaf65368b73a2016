//! A GGX lobe that is rougher in one direction, as on brushed metal (KHR_materials_anisotropy).

import package::lib::lobe::lobe_alpha;

/// The frame and the widths of a stretched lobe, as `surface_grain` gives them.
struct Grain {
    /// Unit columns in world space: the way that highlights stretch, the way across, and the
    /// normal.
    axes: mat3x3f,
    /// The lobe's width (roughness squared, up to 1) along the stretch (x) and across it (y).
    alphas: vec2f,
}

fn unit_or(vector: vec3f, fallback: vec3f) -> vec3f {
    let squared = dot(vector, vector);
    return select(fallback, vector * inverseSqrt(max(squared, 1e-12)), squared > 1e-12);
}

/// A `surface`'s `anisotropy_direction` as a unit tangent in world space. Where it gives none, as
/// on a mesh with no uv, the tangent is level.
fn stretch_direction(surface: Surface) -> vec3f {
    let normal = surface.normal;
    let given = surface.anisotropy_direction;
    let level = unit_or(vec3f(normal.z, 0.0, -normal.x), vec3f(1.0, 0.0, 0.0));
    return unit_or(given - normal * dot(normal, given), level);
}

/// The stretched lobe of a `surface`, from its normal, roughness and anisotropy.
fn surface_grain(surface: Surface) -> Grain {
    let along = stretch_direction(surface);
    let axes = mat3x3f(along, cross(surface.normal, along), surface.normal);
    let alpha = lobe_alpha(surface.roughness);
    let stretched = mix(alpha, 1.0, surface.anisotropy * surface.anisotropy);
    return Grain(axes, vec2f(stretched, alpha));
}

/// π times the specular lobe of a `grain`, without its Fresnel term. `view` and `to_light` are unit
/// vectors in world space, from the surface to the viewer and to the light.
fn stretched_lobe(grain: Grain, view: vec3f, to_light: vec3f) -> f32 {
    // The distribution is from Burley, "Physically-Based Shading at Disney" (2012); the visibility
    // is height-correlated Smith, from Heitz, "Understanding the Masking-Shadowing Function in
    // Microfacet-Based BRDFs" (2014).
    let v = view * grain.axes;
    let l = to_light * grain.axes;
    let scale = vec3f(grain.alphas, 1.0);

    let slopes = unit_or(v + l, vec3f(1.0, 0.0, 0.0)) / scale;
    let spread = dot(slopes, slopes);
    let distribution = 1.0 / (scale.x * scale.y * spread * spread);

    let masking = abs(l.z) * length(v * scale) + abs(v.z) * length(l * scale);
    return distribution * 0.5 / max(masking, 1e-6);
}

/// A unit normal whose one reflection of the environment stands for a `surface`'s stretched lobe.
/// `view` is the unit vector to the viewer. Both are in world space.
fn bent_normal(surface: Surface, grain: Grain, view: vec3f) -> vec3f {
    // It tips towards the viewer along the stretch, as far as the extension's notes suggest.
    let across = grain.axes[1];
    let tipped = unit_or(view - across * dot(across, view), surface.normal);
    let even = 1.0 - surface.anisotropy * (1.0 - surface.roughness);
    let squared = even * even;
    return unit_or(mix(tipped, surface.normal, squared * squared), surface.normal);
}
