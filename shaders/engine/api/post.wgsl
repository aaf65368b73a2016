//! What a post effect sees of other pixels.

import package::engine::gbuffer::{read_pixel, sky_pixel};
import package::engine::inputs::{gbuffer, extras, input_picture, input_levels, sifted_levels};
import package::engine::inputs::previous_picture;
import package::engine::matte::over_backdrop;

/// What `NAME_box()` gives for a parameter with the hint `text`. Lengths are in pixels, which are
/// also the texels of `NAME` and of `NAME_order`. That holds each texel's letter, word and line,
/// and then 1 if the letter has colours of its own, as an emoji has.
struct TextBox {
    /// Of the box round its lines, within those textures.
    corner: vec2f,
    size: vec2f,
    em: f32,
    line_height: f32,
    /// Of letters, words and lines.
    counts: vec3f,
}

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

/// What this entry gave `frame.step` seconds ago, filtered; black at first. Calling it gives the
/// entry a pass of its own.
fn previous_color(uv: vec2f) -> vec3f {
    return over_backdrop(textureSampleLevel(previous_picture, linear_clamp, uv, 0.0));
}

/// The alpha that goes with `previous_color`, as `Pixel` has it.
fn previous_alpha(uv: vec2f) -> f32 {
    var alpha = 1.0;
    @if(alpha && !finished) alpha = textureSampleLevel(previous_picture, linear_clamp, uv, 0.0).a;
    return alpha;
}

/// False while `previous_color` is black because there has been no step yet.
fn has_previous() -> bool {
    return any(textureDimensions(previous_picture) > vec2u(1u));
}
