//! Puts a finished picture into a target of any size and format, and averages pictures.

import package::engine::inputs::input_picture;
import package::engine::matte::{finished_of, light_of, straight};
import package::engine::screen::{corner, dither, finished_texel};

struct Copying {
    unread: vec4u,
    /// Where the picture goes, in pixels of the target.
    corner: vec2f,
    size: vec2f,
    /// Source pixels along the side of one pixel of the target.
    factor: i32,
    /// Pictures in `sum`.
    count: f32,
}

var<uniform> copying: Copying;
/// The bits of full floats. Before the first picture it is blank.
var sum: texture_2d<u32>;
/// Above 0 where the picked object is drawn.
var ids: texture_2d<u32>;

fn uv_of(position: vec4f) -> vec2f {
    return (position.xy - copying.corner) / copying.size;
}

@vertex
fn vertex_main(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return corner(index);
}

@fragment
fn encoded(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let color = textureSampleLevel(input_picture, linear_clamp, uv_of(position), 0.0);
    return vec4f(color.rgb, 1.0);
}

/// For a target that applies the sRGB curve itself, or holds linear light.
@fragment
fn decoded(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let color = textureSampleLevel(input_picture, linear_clamp, uv_of(position), 0.0);
    return vec4f(to_linear(color.rgb), 1.0);
}

/// For a target that the picture does not fill. The rest is black, or with alpha transparent.
@fragment
fn boxed(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let uv = uv_of(position);
    let texel = textureSampleLevel(input_picture, linear_clamp, uv, 0.0);
    var bar = vec4f(0.0, 0.0, 0.0, 1.0);
    @if(alpha) bar.a = 0.0;
    return select(bar, texel, all(uv == saturate(uv)));
}

fn is_picked(uv: vec2f) -> bool {
    let size = vec2i(textureDimensions(ids));
    return textureLoad(ids, clamp(vec2i(uv * vec2f(size)), vec2i(0), size - 1), 0).x > 0u;
}

/// A bright line outside the picked object and a dark one inside it, of which one always shows.
@fragment
fn outlined(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let uv = uv_of(position);
    let width = max(2.0, copying.size.y / 400.0) / copying.size;
    let is_inside = is_picked(uv);
    var across = 0.0;
    for (var turn = 0.0; turn < 8.0; turn += 1.0) {
        let angle = radians(45.0 * turn);
        let reach = width * select(1.0, 0.6, is_inside);
        across += f32(is_picked(uv + reach * vec2f(cos(angle), sin(angle))) != is_inside);
    }
    let ink = select(vec3f(1.0, 0.62, 0.25), vec3f(0.08, 0.05, 0.05), is_inside);
    let cover = saturate(across / 2.0) * f32(all(uv == saturate(uv)));
    return vec4f(mix(texel_at(position).rgb, ink, cover), 1.0);
}

/// Averages each block of a supersampled picture in linear light.
@fragment
fn shrunk(@builtin(position) position: vec4f) -> @location(0) vec4f {
    var total = vec4f(0.0);
    for (var y = 0; y < copying.factor; y++) {
        for (var x = 0; x < copying.factor; x++) {
            let at = vec2i(position.xy) * copying.factor + vec2i(x, y);
            total += light_of(textureLoad(input_picture, at, 0));
        }
    }
    return finished_texel(finished_of(total / f32(copying.factor * copying.factor)), position.xy);
}

@fragment
fn blank() -> @location(0) vec4f {
    return vec4f(0.0);
}

fn texel_at(position: vec4f) -> vec4f {
    return textureLoad(input_picture, vec2i(position.xy), 0);
}

fn sum_at(position: vec4f) -> vec4f {
    let at = min(vec2u(position.xy), textureDimensions(sum) - 1u);
    return bitcast<vec4f>(textureLoad(sum, at, 0));
}

@fragment
fn add_light(@builtin(position) position: vec4f) -> @location(0) vec4u {
    return bitcast<vec4u>(sum_at(position) + texel_at(position));
}

@fragment
fn add_finished(@builtin(position) position: vec4f) -> @location(0) vec4u {
    return bitcast<vec4u>(sum_at(position) + light_of(texel_at(position)));
}

@fragment
fn mean_light(@builtin(position) position: vec4f) -> @location(0) vec4f {
    return sum_at(position) / copying.count;
}

@fragment
fn mean_finished(@builtin(position) position: vec4f) -> @location(0) vec4f {
    return finished_texel(finished_of(sum_at(position) / copying.count), position.xy);
}

@fragment
fn as_bytes(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let color = straight(texel_at(position));
    return vec4f(dither(color.rgb, position.xy), color.a);
}

@fragment
fn as_words(@builtin(position) position: vec4f) -> @location(0) vec4u {
    return vec4u(straight(texel_at(position)) * 65535.0 + 0.5);
}

@fragment
fn as_light(@builtin(position) position: vec4f) -> @location(0) vec4f {
    return light_of(texel_at(position));
}
