//! For post modules: other pixels, the last picture, and texts. Colours are linear light, except in
//! overlays and `antialias`, where they are sRGB-encoded and the constant `is_encoded` is true.

import package::engine::gbuffer::{read_pixel, sky_pixel};
import package::engine::inputs::{gbuffer, extras, input_picture, input_levels, sifted_levels};
import package::engine::inputs::previous_picture;
import package::engine::matte::over_backdrop;

/// What `NAME_box()` gives for a texture `NAME` with the hint `text`. A pixel of the picture is one
/// texel of `NAME`, and of `NAME_order`.
struct TextBox {
    /// The top left corner of the box round the text's lines, in pixels from the texture's top
    /// left.
    corner: vec2f,
    /// The width and height of the box round the text's lines, in pixels.
    size: vec2f,
    /// The font's size, in pixels.
    em: f32,
    /// From one baseline to the next, in pixels.
    line_height: f32,
    /// How many letters (x), words (y) and lines (z) the text has.
    counts: vec3f,
}

/// The depth, position, normal, outline and mask at a screen `uv` (0 to 1 from the top left). Its
/// `color` is black, and overlays see only sky. Calling it starts no new pass.
fn pixel_at(uv: vec2f) -> Pixel {
    @if(gbuffer) return read_pixel(gbuffer, extras, uv, frame.camera);
    @if(!gbuffer) return sky_pixel(uv, frame.camera);
}

/// The colour that earlier effects left at a screen `uv` (0 to 1 from the top left), filtered:
/// linear light, or sRGB if `is_encoded`. Calling it starts a new pass.
fn input_color(uv: vec2f) -> vec3f {
    return over_backdrop(textureSampleLevel(input_picture, linear_clamp, uv, 0.0));
}

/// The alpha, 0 to 1, that earlier effects left at a screen `uv` (0 to 1 from the top left). It is
/// 1 unless an export has `--alpha`.
fn input_alpha(uv: vec2f) -> f32 {
    var alpha = 1.0;
    @if(alpha && (encode || !finished)) {
        alpha = textureSampleLevel(input_picture, linear_clamp, uv, 0.0).a;
    }
    return alpha;
}

/// `input_color` at a screen `uv`, blurred over about 2^`level` pixels in one tap: 0 is sharp, and
/// fractions blend. Linear light, or sRGB if `is_encoded`. Calling it starts a new pass.
fn input_blurred(uv: vec2f, level: f32) -> vec3f {
    return over_backdrop(textureSampleLevel(input_levels, linear_clamp, uv, level));
}

/// The colour (rgb; linear light, or sRGB if `is_encoded`) and the alpha (0 to 1) that earlier
/// effects left at a screen `uv`, blurred over about 2^`level` pixels.
fn input_with_alpha(uv: vec2f, level: f32) -> vec4f {
    let texel = textureSampleLevel(input_levels, linear_clamp, uv, level);
    @if(alpha && (encode || !finished)) return texel;
    @if(!alpha || (finished && !encode)) return vec4f(over_backdrop(texel), 1.0);
}

/// What the module's `sift` hook returned round a screen `uv`, blurred over about 2^`level` pixels,
/// as half floats that are never negative. Calling it starts a new pass.
fn sifted(uv: vec2f, level: f32) -> vec4f {
    return textureSampleLevel(sifted_levels, linear_clamp, uv, level);
}

/// The colour that this entry gave at a screen `uv`, `frame.step` seconds ago: linear light, or
/// sRGB if `is_encoded`; black at first. Calling it gives the entry a pass of its own.
fn previous_color(uv: vec2f) -> vec3f {
    return over_backdrop(textureSampleLevel(previous_picture, linear_clamp, uv, 0.0));
}

/// The alpha, 0 to 1, that this entry gave at a screen `uv`, `frame.step` seconds ago. It is 1
/// unless an export has `--alpha`.
fn previous_alpha(uv: vec2f) -> f32 {
    var alpha = 1.0;
    @if(alpha && !finished) alpha = textureSampleLevel(previous_picture, linear_clamp, uv, 0.0).a;
    return alpha;
}

/// False while `previous_color` is black because there has been no step yet.
fn has_previous() -> bool {
    return any(textureDimensions(previous_picture) > vec2u(1u));
}
