//! Physically based light: glTF's metallic-roughness model, with the layers of its extensions.
//!
//! A GGX lobe with multiple scattering lies over Lambert's diffuse term, which gets the light that
//! the lobe does not reflect. So a white ball vanishes in a white room at any roughness. In glass,
//! the light from behind takes the diffuse term's place. Sheen lies over this base, and a clear
//! coat over everything. A layer is compiled in only for the parts that have it.

import package::lib::anisotropy::{bent_normal, stretched_lobe, surface_grain};
import package::lib::brdf::{lobe_integral, multiple_scattering, schlick, specular_lobe};
import package::lib::clearcoat::{coat_layer, coat_lobe};
import package::lib::iridescence::{film_f0, thin_film};
import package::lib::lobe::{
    Cosines, cosines, f0_between, lobe_alpha, lobe_direction, strongest, view_cosine, widened,
};
import package::lib::sheen::{sheen_albedo, sheen_lobe};

/// The ends of Schlick's curve: the shares reflected head on and at a grazing angle.
struct Fresnel {
    f0: vec3f,
    f90: f32,
    /// Head on, the share that is neither reflected nor let in. A tinted dielectric keeps out as
    /// much of each channel as of its strongest (KHR_materials_specular).
    lost: vec3f,
}

/// What lies under the sheen and the coat.
struct Base {
    diffuse: vec3f,
    fresnel: Fresnel,
    /// For multiple scattering.
    gain: vec3f,
    /// The shares of an even light that the lobe reflects, and that pass under it.
    reflected: vec3f,
    entering: vec3f,
}

fn surface_fresnel(surface: Surface, n_v: f32) -> Fresnel {
    var dielectric = vec3f(0.04);
    var metal = surface.color;
    var fresnel = Fresnel(vec3f(0.0), 1.0, vec3f(0.0));
    @if(specular) {
        let untinted = f0_between(vec3f(1.0), vec3f(max(surface.ior, 0.0)));
        dielectric = saturate(untinted * surface.specular_color) * surface.specular;
        fresnel.f90 = mix(surface.specular, 1.0, surface.metallic);
    }
    @if(iridescence) {
        let film = thin_film(surface, n_v);
        // The series is cut short, so it would tint even a film of no thickness.
        let share = surface.iridescence * saturate(surface.iridescence_thickness / 10.0);
        dielectric = mix(dielectric, film_f0(film, dielectric), share);
        metal = mix(metal, film_f0(film, metal), share);
        fresnel.f90 = mix(fresnel.f90, 1.0, share);
    }
    @if(specular || iridescence) {
        fresnel.lost = (strongest(dielectric) - dielectric) * (1.0 - surface.metallic);
    }
    fresnel.f0 = mix(dielectric, metal, surface.metallic);
    return fresnel;
}

fn base_layer(surface: Surface, n_v: f32) -> Base {
    let fresnel = surface_fresnel(surface, n_v);
    let integral = lobe_integral(surface.roughness, n_v);
    var base: Base;
    base.diffuse = surface.color * (1.0 - surface.metallic);
    base.fresnel = fresnel;
    base.gain = multiple_scattering(fresnel.f0, integral);
    base.reflected = (fresnel.f0 * integral.x + fresnel.f90 * integral.y) * base.gain;
    base.entering = 1.0 - base.reflected;
    @if(specular || iridescence) {
        // The integral's fit strays a little past both ends when f0 is near 0 or 1.
        base.reflected = saturate(base.reflected);
        let brightest = fresnel.f0 + fresnel.lost;
        let kept_out = brightest * integral.x + fresnel.f90 * integral.y;
        base.entering = saturate(1.0 - kept_out * multiple_scattering(brightest, integral));
    }
    @if(glass) {
        base.diffuse *= 1.0 - surface.transmission;
    }
    return base;
}

/// The ambient and environment light that a lobe about `normal` gathers.
fn mirrored(normal: vec3f, view: vec3f, roughness: f32) -> vec3f {
    let direction = lobe_direction(normal, view, lobe_alpha(roughness));
    return ambient(direction) + environment(direction, roughness);
}

/// What the base shows of the light all around it, of which a matte face shows `matte`.
fn base_from_around(surface: Surface, base: Base, view: vec3f, matte: vec3f) -> vec3f {
    var normal = surface.normal;
    @if(anisotropy) {
        normal = bent_normal(surface, surface_grain(surface), view);
    }
    let specular = base.reflected * mirrored(normal, view, surface.roughness);
    return specular + base.diffuse * base.entering * matte;
}

/// π times the base's BRDF, where `lobe` is its specular lobe.
fn base_brdf(base: Base, lobe: f32, angles: Cosines) -> vec3f {
    let weight = schlick(angles.v_h);
    let fresnel = mix(base.fresnel.f0, vec3f(base.fresnel.f90), weight);
    var brdf = mix(base.diffuse, base.gain * lobe, fresnel);
    @if(specular || iridescence) {
        brdf -= base.diffuse * base.fresnel.lost * (1.0 - weight);
    }
    return brdf;
}

fn shade(surface: Surface) -> vec3f {
    let normal = surface.normal;
    let view = view_direction(surface.position);
    let n_v = view_cosine(normal, view);
    let matte = ambient(normal) + environment_diffuse(normal);
    let base = base_layer(surface, n_v);
    @if(anisotropy) let grain = surface_grain(surface);
    @if(clearcoat) let coat = coat_layer(surface, view);
    @if(sheen) let fibre_albedo = sheen_albedo(surface.sheen_roughness, n_v);

    // Each layer gathers its own light: first from all around, and then from each lamp.
    var color = base_from_around(surface, base, view, matte) * surface.occlusion;
    @if(sheen) var on_fibres = fibre_albedo * matte * surface.occlusion;
    @if(clearcoat) var on_coat = mirrored(coat.normal, view, surface.clearcoat_roughness)
        * surface.occlusion;
    // The test comes last, as a software rasteriser runs the rest of a loop that it is leaving.
    for (var i = 0u; light_count() > 0u; i++) {
        let light = light_at(i, surface.position);
        let lit = shadow(light, surface.position + normal * light.shadow_offset) / PI;
        let angles = cosines(normal, view, light.direction);
        let spread = light_spread(light, surface.position);
        let alpha = widened(lobe_alpha(surface.roughness), spread);
        @if(anisotropy) let lobe = stretched_lobe(grain, view, light.direction);
        @else let lobe = specular_lobe(alpha, angles.n_h, angles.n_l, n_v);
        color += base_brdf(base, lobe, angles) * light.color * (angles.n_l * lit);
        @if(sheen) {
            on_fibres += sheen_lobe(surface.sheen_roughness, angles) * lit * light.color;
        }
        @if(clearcoat) {
            on_coat += coat_lobe(coat, light.direction, spread) * lit * light.color;
        }
        if i + 1u == light_count() {
            break;
        }
    }

    // Then they are stacked, from the bottom up.
    @if(glass) {
        let clear = surface.transmission * (1.0 - surface.metallic);
        color += transmitted(surface) * base.entering * clear;
    }
    @if(sheen) {
        let tint = saturate(surface.sheen_color);
        color = color * (1.0 - strongest(tint) * fibre_albedo) + tint * on_fibres;
    }
    color += surface.emissive;
    @if(clearcoat) {
        color = mix(color, on_coat, coat.share);
    }
    return color;
}
