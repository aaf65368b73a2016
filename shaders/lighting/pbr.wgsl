//! Physically based light: glTF's metallic-roughness model.
//!
//! A GGX lobe with multiple scattering lies over Lambert's diffuse term, which gets the light that
//! the lobe does not reflect. So a white ball vanishes in a white room at any roughness.

import package::lib::brdf::{lobe_integral, multiple_scattering, schlick, specular_lobe};

fn shade(surface: Surface) -> vec3f {
    let normal = surface.normal;
    let view = view_direction(surface.position);
    let facing = dot(normal, view);
    let n_v = max(abs(facing), 1e-4);
    // Below this a lamp's highlight is smaller than a pixel, and flickers.
    let alpha = max(surface.roughness * surface.roughness, 0.002);
    let diffuse = surface.color * (1.0 - surface.metallic);
    let f0 = mix(vec3f(0.04), surface.color, surface.metallic);
    let integral = lobe_integral(surface.roughness, n_v);
    let gain = multiple_scattering(f0, integral);

    // A rough lobe leans from the mirror direction to the normal (Lagarde and de Rousiers 2014).
    let mirror = normalize(mix(2.0 * facing * normal - view, normal, alpha * alpha));
    let reflected = (f0 * integral.x + integral.y) * gain;
    let from_around = reflected * (ambient(mirror) + environment(mirror, surface.roughness))
        + diffuse * (1.0 - reflected) * (ambient(normal) + environment_diffuse(normal));
    var color = surface.emissive + from_around * surface.occlusion;

    for (var i = 0u; i < light_count(); i++) {
        let light = light_at(i, surface.position);
        let lit = dot(normal, light.direction);
        let n_l = saturate(lit);
        // The half vector's cosines follow from its length, without forming it.
        let v_l = dot(view, light.direction);
        let per_length = inverseSqrt(max(2.0 + 2.0 * v_l, 1e-6));
        let n_h = saturate((lit + facing) * per_length);
        let fresnel = mix(f0, vec3f(1.0), schlick(saturate((1.0 + v_l) * per_length)));
        let arriving = n_l / PI * shadow(light, surface.position + normal * light.shadow_offset);
        let specular = gain * specular_lobe(alpha, n_h, n_l, n_v);
        color += mix(diffuse, specular, fresnel) * light.color * arriving;
    }
    return color;
}
