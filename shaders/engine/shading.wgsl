//! Turns a finished `Surface` into what a geometry pass stores, whichever kind of pass it is.

import package::engine::api::light::ambient_occlusion;
import package::engine::gbuffer::{
    depth_in, pack_extras, pack_surface, plain_surface, surface_pixel,
};
import package::engine::glass::{behind_glass, entering_share, glass_tint};
import package::engine::inputs::{behind_color, gbuffer};
import package::engine::maths::unit;
import package::engine::object::object;
import package::engine::screen::{run_effects_and_store, storable};
import package::engine::shadows::receiver_normal;
import package::engine::texels::load_texel;
import package::glue::{run_shade, run_surface};

struct Output {
    @if(!gbuffer || transmit || translucent || glass) @location(0) color: vec4f,
    @if(gbuffer && !transmit && !translucent && !glass) @location(0) texel: vec4u,
    @if(extras && !transmit && !translucent && !glass) @location(1) extra: vec2u,
    @if(gbuffer && (transmit || glass)) @location(1) texel: vec4u,
    @if(extras && (transmit || glass)) @location(2) extra: vec2u,
    @if(resolving) @builtin(frag_depth) depth: f32,
}

fn shaded(given: Surface) -> vec3f {
    var surface = given;
    @if(occluded) surface.occlusion *= ambient_occlusion(surface.position);
    @if(soft_shadows || lamp_shadows) receiver_normal = surface.normal;
    var color = surface.color + surface.emissive;
    // Derivatives need the neighbours to take the same branch.
    @if(derivatives) color = select(run_shade(surface), color, surface.unlit);
    @if(!derivatives) if !surface.unlit {
        color = run_shade(surface);
    }
    return storable(color);
}

/// The same limits hold whether or not the surface passes through the G-buffer.
fn within_limits(given: Surface) -> Surface {
    var surface = given;
    surface.color = saturate(surface.color);
    surface.alpha = saturate(surface.alpha);
    surface.roughness = saturate(surface.roughness);
    surface.metallic = saturate(surface.metallic);
    // Packing needs no unit vector.
    @if(tilted && (!gbuffer || preshaded || transmit || translucent || glass)) {
        surface.normal = unit(surface.normal);
    }
    @if(specular) surface.specular = saturate(surface.specular);
    @if(glass) {
        surface.transmission = saturate(surface.transmission);
        surface.thickness = max(surface.thickness, 0.0);
    }
    @if(clearcoat) {
        surface.clearcoat = saturate(surface.clearcoat);
        surface.clearcoat_roughness = saturate(surface.clearcoat_roughness);
        surface.clearcoat_normal = normalize(surface.clearcoat_normal);
    }
    @if(sheen) {
        surface.sheen_color = saturate(surface.sheen_color);
        surface.sheen_roughness = saturate(surface.sheen_roughness);
    }
    @if(iridescence) surface.iridescence = saturate(surface.iridescence);
    @if(anisotropy) surface.anisotropy = saturate(surface.anisotropy);
    return surface;
}

/// What the stack makes of a surface whose substance is the same all over.
fn even_surface() -> Surface {
    return within_limits(run_surface(plain_surface(vec3f(0.0), vec3f(0.0, 0.0, 1.0), vec2f(0.0))));
}

/// Glass takes the place of what it covers, and shows that through itself.
@if(glass)
fn shaded_glass(surface: Surface, position: vec2f) -> vec4f {
    let entering = entering_share(surface, dot(surface.normal, view_direction(surface.position)));
    var color = vec4f(shaded(surface), 1.0);
    @if(!glass_lighting) {
        let through = behind_glass(surface).rgb * glass_tint(surface) + surface.emissive;
        color = vec4f(mix(color.rgb, through, entering), 1.0);
    }
    @if(alpha) {
        let clearness = entering * dot(glass_tint(surface), vec3f(1.0 / 3.0));
        color.a = 1.0 - clearness * (1.0 - behind_glass(surface).a);
    }
    @if(faded) color = mix(textureLoad(behind_color, vec2i(position), 0), color, surface.alpha);
    return color;
}

fn store(given: Surface, position: vec2f, depth: f32) -> Output {
    var surface = within_limits(given);
    var out: Output;
    @if(!gbuffer && !glass) {
        out.color = run_effects_and_store(surface_pixel(surface, shaded(surface), depth), position);
    }
    @if(preshaded) surface.emissive = shaded(surface);
    @if(gbuffer && !translucent) {
        out.texel = pack_surface(surface, depth);
    }
    @if(extras && !translucent) {
        out.extra = pack_extras(storable(surface.emissive), surface.mask, surface.occlusion);
    }
    @if(glass) out.color = shaded_glass(surface, position);
    @if(transmit) {
        let behind = textureLoad(behind_color, vec2i(position), 0);
        let color = mix(behind, vec4f(shaded(surface), 1.0), surface.alpha);
        out.color = vec4f(storable(color.rgb), color.a);
    }
    @if(translucent) {
        var alpha = storable(vec3f(surface.alpha)).x;
        @if(particles) {
            let opaque_depth = depth_in(load_texel(gbuffer, vec2i(position)), frame.camera);
            alpha *= saturate((opaque_depth - depth) / max(object.softness, 1e-9));
        }
        out.color = vec4f(shaded(surface) * alpha, alpha);
        @if(additive) {
            out.color.a = 0.0;
        }
    }
    return out;
}
