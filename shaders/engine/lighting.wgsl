//! A scene's first fullscreen pass. It is drawn twice, and the depth test gives each pixel to one of
//! the two: `sky` where nothing was drawn, and `lit` where the G-buffer holds a surface.

import package::engine::gbuffer::{sky_pixel, surface_pixel, unpack_surface};
import package::engine::inputs::{gbuffer, extras};
import package::engine::moment::{begin, moment};
import package::engine::screen::{corner, develop};
import package::engine::shading::shaded;
import package::glue::run_background;

@vertex
fn vertex_main(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return corner(index);
}

@fragment
fn sky(@builtin(position) position: vec4f) -> @location(0) vec4f {
    begin();
    var pixel = sky_pixel(position.xy / frame.size, frame.camera);
    pixel.color = moment.background;
    return develop(run_background(pixel), position.xy);
}

@if(gbuffer)
@fragment
fn lit(@builtin(position) position: vec4f) -> @location(0) vec4f {
    begin();
    let texel = textureLoad(gbuffer, vec2i(position.xy), 0);
    var extra = vec2u(0u);
    @if(extras) {
        extra = textureLoad(extras, vec2i(position.xy), 0).xy;
    }
    let surface = unpack_surface(texel, extra, position.xy / frame.size, frame.camera);
    return develop(surface_pixel(surface, shaded(surface), bitcast<f32>(texel.w)), position.xy);
}
