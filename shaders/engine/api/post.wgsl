//! What a post effect sees of other pixels.

import package::engine::gbuffer::{read_pixel, sky_pixel};
import package::engine::inputs::{gbuffer, extras, input_picture, input_levels, sifted_levels};
import package::engine::matte::over_backdrop;

/// The G-buffer at a screen uv: all of a `Pixel` but its colour. Overlays see only sky.
fn pixel_at(uv: vec2f) -> Pixel {
    @if(gbuffer) return read_pixel(gbuffer, extras, uv, frame.camera);
    @if(!gbuffer) return sky_pixel(uv, frame.camera);
}

/// The picture as the effects before this one left it, filtered. Calling it starts a new pass.
fn input_color(uv: vec2f) -> vec3f {
    return over_backdrop(textureSampleLevel(input_picture, linear_clamp, uv, 0.0));
}

/// The alpha that goes with `input_color`, as `Pixel` has it.
fn input_alpha(uv: vec2f) -> f32 {
    var alpha = 1.0;
    @if(alpha && (encode || !finished)) {
        alpha = textureSampleLevel(input_picture, linear_clamp, uv, 0.0).a;
    }
    return alpha;
}

/// That picture blurred over about 2^level pixels: 0 is sharp, and fractions blend. One tap.
fn input_blurred(uv: vec2f, level: f32) -> vec3f {
    return over_backdrop(textureSampleLevel(input_levels, linear_clamp, uv, level));
}

/// The same, with the alpha that `Pixel` has.
fn input_with_alpha(uv: vec2f, level: f32) -> vec4f {
    let texel = textureSampleLevel(input_levels, linear_clamp, uv, level);
    @if(alpha && (encode || !finished)) return texel;
    @if(!alpha || (finished && !encode)) return vec4f(over_backdrop(texel), 1.0);
}

/// What the optional hook `sift(pixel) -> vec4f` made, blurred over about 2^level pixels. That hook
/// runs first, over the whole picture. Calling this starts a new pass.
fn sifted(uv: vec2f, level: f32) -> vec4f {
    return textureSampleLevel(sifted_levels, linear_clamp, uv, level);
}
