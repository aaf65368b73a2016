//! One run of fused effects over the picture that the pass before it left.

import package::engine::gbuffer::{read_pixel, sky_pixel};
import package::engine::inputs::{gbuffer, extras, input_picture};
import package::engine::moment::begin;
import package::engine::screen::{corner, develop};

@vertex
fn vertex_main(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return corner(index);
}

@fragment
fn fragment_main(@builtin(position) position: vec4f) -> @location(0) vec4f {
    begin();
    var pixel = sky_pixel(position.xy / frame.size, frame.camera);
    @if(gbuffer) {
        pixel = read_pixel(gbuffer, extras, pixel.uv, frame.camera);
    }
    pixel.color = textureLoad(input_picture, vec2i(position.xy), 0).rgb;
    return develop(pixel, position.xy);
}
