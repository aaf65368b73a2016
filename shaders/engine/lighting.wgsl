//! A scene's first fullscreen pass. It is drawn twice, and the depth test gives each pixel to one
//! of the two: `sky` where nothing was drawn, and `lit` where the G-buffer holds a surface.

import package::engine::gbuffer::{sky_pixel, surface_pixel, unpack_surface};
import package::engine::inputs::{gbuffer, extras};
import package::engine::moment::{Screen, begin_pixel, screen_corner};
import package::engine::screen::{run_effects, run_effects_and_store, stored_texel};
import package::engine::shading::shaded;
import package::engine::texels::load_texel;
import package::glue::run_background;

fn sky_color(in: Screen) -> vec4f {
    let uv = begin_pixel(in);
    var pixel = sky_pixel(uv, frame.camera);
    @if(alpha) pixel.alpha = 0.0;
    @if(!alpha) {
        pixel.color = in.background.rgb;
        pixel = run_background(pixel);
    }
    return run_effects(pixel);
}

/// A sky of one colour is worked out here, once.
@vertex
fn vertex_main(@builtin(vertex_index) index: u32) -> Screen {
    var out = screen_corner(index);
    @if(even_sky) out.background = sky_color(out);
    return out;
}

@fragment
fn sky(in: Screen) -> @location(0) vec4f {
    @if(even_sky) return stored_texel(in.background, in.position.xy);
    @if(!even_sky) return stored_texel(sky_color(in), in.position.xy);
}

@if(gbuffer)
@fragment
fn lit(in: Screen) -> @location(0) vec4f {
    let uv = begin_pixel(in);
    let texel = load_texel(gbuffer, vec2i(in.position.xy));
    var extra = vec2u(0u);
    @if(extras) {
        extra = textureLoad(extras, vec2i(in.position.xy), 0).xy;
    }
    let surface = unpack_surface(texel, extra, uv, frame.camera);
    let pixel = surface_pixel(surface, shaded(surface), bitcast<f32>(texel.w));
    return run_effects_and_store(pixel, in.position.xy);
}
