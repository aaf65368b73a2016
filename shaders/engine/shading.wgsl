//! Turns a finished `Surface` into what a geometry pass stores, whichever kind of pass it is.

import package::engine::gbuffer::{depth_in, pack_extras, pack_surface, surface_pixel};
import package::engine::inputs::{behind_color, gbuffer};
import package::engine::object::object;
import package::engine::screen::{run_effects_and_store, storable};
import package::glue::run_shade;

struct Output {
    @if(!gbuffer || transmit || translucent) @location(0) color: vec4f,
    @if(gbuffer && !transmit && !translucent) @location(0) texel: vec4u,
    @if(extras && !transmit && !translucent) @location(1) extra: vec2u,
    @if(transmit) @location(1) texel: vec4u,
    @if(extras && transmit) @location(2) extra: vec2u,
    @if(resolving) @builtin(frag_depth) depth: f32,
}

fn shaded(surface: Surface) -> vec3f {
    var color = surface.color + surface.emissive;
    if !surface.unlit {
        color = run_shade(surface);
    }
    return storable(color);
}

fn store(given: Surface, position: vec2f, depth: f32) -> Output {
    // The same limits hold whether or not the surface passes through the G-buffer.
    var surface = given;
    surface.color = saturate(surface.color);
    surface.alpha = saturate(surface.alpha);
    surface.roughness = saturate(surface.roughness);
    surface.metallic = saturate(surface.metallic);
    surface.normal = normalize(surface.normal);

    var out: Output;
    @if(!gbuffer) {
        out.color = run_effects_and_store(surface_pixel(surface, shaded(surface), depth), position);
    }
    @if(gbuffer && !translucent) {
        out.texel = pack_surface(surface, depth);
    }
    @if(extras && !translucent) {
        out.extra = pack_extras(storable(surface.emissive), surface.mask, surface.occlusion);
    }
    @if(transmit) {
        let behind = textureLoad(behind_color, vec2i(position), 0).rgb;
        out.color = vec4f(storable(mix(behind, shaded(surface), surface.alpha)), 1.0);
    }
    @if(translucent) {
        var alpha = storable(vec3f(surface.alpha)).x;
        @if(particles) {
            let opaque_depth = depth_in(textureLoad(gbuffer, vec2i(position), 0), frame.camera);
            alpha *= saturate((opaque_depth - depth) / max(object.softness, 1e-9));
        }
        out.color = vec4f(shaded(surface) * alpha, alpha);
        @if(additive) {
            out.color.a = 0.0;
        }
    }
    return out;
}
