//! One run of fused effects over the picture that the pass before it left.

import package::engine::gbuffer::{read_pixel, sky_pixel};
import package::engine::inputs::{gbuffer, extras, input_picture};
import package::engine::moment::{Screen, begin_pixel, screen_corner};
import package::engine::screen::run_effects_and_store;

@vertex
fn vertex_main(@builtin(vertex_index) index: u32) -> Screen {
    return screen_corner(index);
}

@fragment
fn fragment_main(in: Screen) -> @location(0) vec4f {
    let uv = begin_pixel(in);
    var pixel = sky_pixel(uv, frame.camera);
    @if(gbuffer) {
        pixel = read_pixel(gbuffer, extras, pixel.uv, frame.camera);
    }
    pixel.color = textureLoad(input_picture, vec2i(in.position.xy), 0).rgb;
    return run_effects_and_store(pixel, in.position.xy);
}
