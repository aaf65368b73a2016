//! Puts a finished picture into a target of any size and format.

import package::engine::inputs::input_picture;
import package::engine::screen::{corner, dither};

struct Copying {
    /// Where the picture goes, in pixels of the target.
    corner: vec2f,
    size: vec2f,
    /// Source pixels along the side of one pixel of the target.
    factor: i32,
}

var<uniform> copying: Copying;

@vertex
fn vertex_main(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return corner(index);
}

@fragment
fn encoded(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let color = textureSampleLevel(input_picture, linear_clamp, position.xy / copying.size, 0.0);
    return vec4f(color.rgb, 1.0);
}

/// For a target that applies the sRGB curve itself, or holds linear light.
@fragment
fn decoded(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let color = textureSampleLevel(input_picture, linear_clamp, position.xy / copying.size, 0.0);
    return vec4f(to_linear(color.rgb), 1.0);
}

/// For a target that the picture does not fill. The rest is black.
@fragment
fn boxed(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let uv = (position.xy - copying.corner) / copying.size;
    let color = textureSampleLevel(input_picture, linear_clamp, uv, 0.0).rgb;
    return vec4f(select(vec3f(0.0), color, all(uv == saturate(uv))), 1.0);
}

/// Averages each block of a supersampled picture in linear light.
@fragment
fn shrunk(@builtin(position) position: vec4f) -> @location(0) vec4f {
    var sum = vec3f(0.0);
    for (var y = 0; y < copying.factor; y++) {
        for (var x = 0; x < copying.factor; x++) {
            let at = vec2i(position.xy) * copying.factor + vec2i(x, y);
            sum += to_linear(textureLoad(input_picture, at, 0).rgb);
        }
    }
    return vec4f(dither(to_srgb(sum / f32(copying.factor * copying.factor)), position.xy), 1.0);
}
