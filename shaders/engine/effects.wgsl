//! One run of fused effects over the picture that the pass before it left.

import package::engine::gbuffer::{read_pixel, sky_pixel};
import package::engine::inputs::{gbuffer, extras, input_picture};
import package::engine::moment::{Screen, begin_pixel, screen_corner};
import package::engine::screen::{run_effects_and_store, storable};
import package::glue::run_sift;

@vertex
fn vertex_main(@builtin(vertex_index) index: u32) -> Screen {
    return screen_corner(index);
}

fn pixel_of(in: Screen) -> Pixel {
    let uv = begin_pixel(in);
    var pixel = sky_pixel(uv, frame.camera);
    @if(gbuffer) {
        pixel = read_pixel(gbuffer, extras, pixel.uv, frame.camera);
    }
    let texel = textureLoad(input_picture, vec2i(in.position.xy), 0);
    pixel.color = texel.rgb;
    @if(alpha) pixel.alpha = texel.a;
    return pixel;
}

@fragment
fn sift_main(in: Screen) -> @location(0) vec4f {
    let sifted = run_sift(pixel_of(in));
    return vec4f(storable(sifted.rgb), storable(sifted.aaa).x);
}

@fragment
fn fragment_main(in: Screen) -> @location(0) vec4f {
    return run_effects_and_store(pixel_of(in), in.position.xy);
}
