//! A GGX lobe that is rougher in one direction, as on brushed metal (KHR_materials_anisotropy).

import package::lib::lobe::lobe_alpha;

struct Grain {
    /// The direction in which highlights stretch, the one across it, and the normal.
    axes: mat3x3f,
    /// The `alpha` along each of the first two.
    alphas: vec2f,
}

fn unit_or(vector: vec3f, fallback: vec3f) -> vec3f {
    let squared = dot(vector, vector);
    return select(fallback, vector * inverseSqrt(max(squared, 1e-12)), squared > 1e-12);
}

/// The surface's `anisotropy_direction` as a unit tangent. Where it gives none, as on a mesh with
/// no uv, the tangent is level.
fn stretch_direction(surface: Surface) -> vec3f {
    let normal = surface.normal;
    let given = surface.anisotropy_direction;
    let level = unit_or(vec3f(normal.z, 0.0, -normal.x), vec3f(1.0, 0.0, 0.0));
    return unit_or(given - normal * dot(normal, given), level);
}

fn surface_grain(surface: Surface) -> Grain {
    let along = stretch_direction(surface);
    let axes = mat3x3f(along, cross(surface.normal, along), surface.normal);
    let alpha = lobe_alpha(surface.roughness);
    let stretched = mix(alpha, 1.0, surface.anisotropy * surface.anisotropy);
    return Grain(axes, vec2f(stretched, alpha));
}

/// π times the lobe without its Fresnel term. The distribution is from Burley, "Physically-Based
/// Shading at Disney" (2012); the visibility is height-correlated Smith, from Heitz, "Understanding
/// the Masking-Shadowing Function in Microfacet-Based BRDFs" (2014).
fn stretched_lobe(grain: Grain, view: vec3f, to_light: vec3f) -> f32 {
    let v = view * grain.axes;
    let l = to_light * grain.axes;
    let scale = vec3f(grain.alphas, 1.0);

    let slopes = unit_or(v + l, vec3f(1.0, 0.0, 0.0)) / scale;
    let spread = dot(slopes, slopes);
    let distribution = 1.0 / (scale.x * scale.y * spread * spread);

    let masking = abs(l.z) * length(v * scale) + abs(v.z) * length(l * scale);
    return distribution * 0.5 / max(masking, 1e-6);
}

/// A normal whose one reflection of the environment stands for the stretched lobe. It tips towards
/// the viewer along the stretch, as far as the extension's notes suggest.
fn bent_normal(surface: Surface, grain: Grain, view: vec3f) -> vec3f {
    let across = grain.axes[1];
    let tipped = unit_or(view - across * dot(across, view), surface.normal);
    let even = 1.0 - surface.anisotropy * (1.0 - surface.roughness);
    let squared = even * even;
    return unit_or(mix(tipped, surface.normal, squared * squared), surface.normal);
}
