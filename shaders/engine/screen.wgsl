//! The fullscreen triangle, and the last steps that a colour takes before it is stored.

import package::engine::matte::{backdrop, finished_of, matted};
import package::glue::{run_effect, run_finish};

/// A corner of one triangle that covers the target, at the far plane.
fn corner(index: u32) -> vec4f {
    return vec4f(f32(index & 1u) * 4.0 - 1.0, f32(index & 2u) * 2.0 - 1.0, 0.0, 1.0);
}

/// Within what a half float holds, and never NaN, which a blur would spread over the picture.
fn storable(color: vec3f) -> vec3f {
    // As unsigned numbers, negative floats and NaNs are all above infinity.
    let invalid = bitcast<vec3u>(color) > vec3u(0x7f800000u);
    return select(min(color, vec3f(60000.0)), vec3f(0.0), invalid);
}

/// Jimenez's interleaved gradient noise, from 0 to 1.
fn gradient_noise(pixel: vec2f) -> f32 {
    return fract(52.9829189 * fract(dot(pixel, vec2f(0.06711056, 0.00583715))));
}

/// Adds just under half a step of noise, so exact colours stay exact.
fn dither(color: vec3f, pixel: vec2f) -> vec3f {
    return color + (gradient_noise(pixel) - 0.5) * (0.98 / 255.0);
}

/// What a pass stores of a finished colour: dithered for bytes, and else as bytes would bound it.
fn finished_texel(color: vec4f, pixel: vec2f) -> vec4f {
    @if(!deep) return vec4f(dither(color.rgb, pixel), color.a);
    @if(deep && !linear) return vec4f(saturate(storable(color.rgb)), color.a);
    @if(deep && linear) return vec4f(storable(color.rgb), color.a);
}

/// The sRGB curve from 0 to 1, fitted by a polynomial in the fourth root. It is within 0.002 of a
/// step of 8 bits.
fn encoded(color: vec3f) -> vec3f {
    let s = sqrt(sqrt(color));
    let high_terms = -0.56787512 + s * (0.28130035 - s * 0.06546304);
    let curved = -0.06147065 + s * (0.16338832 + s * (1.25011532 + s * high_terms));
    return select(curved, 12.92 * color, color <= vec3f(0.0031308));
}

/// Runs the effects that work on the finished picture.
fn run_finishing(start: Pixel) -> vec4f {
    var pixel = start;
    pixel.alpha = 1.0;
    let on_black = run_finish(pixel).color;
    @if(!alpha) return vec4f(on_black, 1.0);
    @if(alpha) {
        backdrop = 1.0;
        pixel.color += 1.0 - start.alpha;
        return matted(on_black, run_finish(pixel).color);
    }
}

/// Runs this pass's effects on a pixel.
fn run_effects(start: Pixel) -> vec4f {
    var pixel = run_effect(start);
    @if(!alpha) pixel.alpha = 1.0;
    @if(encode && !deep) pixel.color = encoded(saturate(pixel.color));
    @if(encode && deep) {
        @if(!linear) pixel.color = saturate(pixel.color);
        let texel = finished_of(vec4f(storable(pixel.color), pixel.alpha));
        pixel.color = texel.rgb;
        pixel.alpha = texel.a;
    }
    @if(finished) return run_finishing(pixel);
    @if(!finished) return vec4f(storable(pixel.color), saturate(pixel.alpha));
}

/// What the pass stores of that.
fn stored_texel(color: vec4f, position: vec2f) -> vec4f {
    @if(finished) return finished_texel(color, position);
    @if(!finished) return color;
}

fn run_effects_and_store(start: Pixel, position: vec2f) -> vec4f {
    return stored_texel(run_effects(start), position);
}
