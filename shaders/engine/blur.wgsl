//! Makes one blur level from the one above it: half the size, through a tent about six texels wide.
//! It also makes the levels of a video's frame.

import package::engine::inputs::input_picture;
import package::engine::screen::corner;

struct Varyings {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn vertex_main(@builtin(vertex_index) index: u32) -> Varyings {
    return Varyings(corner(index), 0.5 + vec2f(0.5, -0.5) * corner(index).xy);
}

@fragment
fn fragment_main(in: Varyings) -> @location(0) vec4f {
    let reach = 1.8 / vec2f(textureDimensions(input_picture));
    var sum = vec4f(0.0);
    for (var y = -1; y <= 1; y++) {
        for (var x = -1; x <= 1; x++) {
            let weight = f32((2 - abs(x)) * (2 - abs(y))) / 16.0;
            let uv = in.uv + vec2f(f32(x), f32(y)) * reach;
            sum += weight * textureSampleLevel(input_picture, linear_clamp, uv, 0.0);
        }
    }
    return sum;
}

/// The plain mean of four texels, in one tap.
@fragment
fn halve(in: Varyings) -> @location(0) vec4f {
    return textureSampleLevel(input_picture, linear_clamp, in.uv, 0.0);
}

/// In texels: as far as a filter mixes them with the cover of the next smaller level.
const BLEEDING = 3;

/// The mean colour of a square of texels that lie `stride` apart, weighted by alpha, and their mean
/// alpha.
fn covered_mean(start: vec2i, side: i32, stride: i32) -> vec4f {
    let last = vec2i(textureDimensions(input_picture)) - 1;
    var sum = vec4f(0.0);
    for (var y = 0; y < side; y++) {
        for (var x = 0; x < side; x++) {
            let at = clamp(start + vec2i(x, y) * stride, vec2i(0), last);
            let texel = textureLoad(input_picture, at, 0);
            sum += vec4f(texel.rgb * texel.a, texel.a);
        }
    }
    return vec4f(sum.rgb / max(sum.a, 1e-6), sum.a / f32(side * side));
}

/// One texel from a square of them. Where that is clear, it takes the colour of what lies round it,
/// so that no filter finds a fringe.
fn bled(start: vec2i, side: i32) -> vec4f {
    let mean = covered_mean(start, side, 1);
    if mean.a > 0.0 {
        return mean;
    }
    return vec4f(covered_mean(start - BLEEDING * side, 2 * BLEEDING + 1, side).rgb, 0.0);
}

@fragment
fn bleed(in: Varyings) -> @location(0) vec4f {
    return bled(vec2i(in.clip.xy), 1);
}

@fragment
fn halve_by_alpha(in: Varyings) -> @location(0) vec4f {
    return bled(vec2i(in.uv * vec2f(textureDimensions(input_picture)) - 0.5), 2);
}
