//! Makes one blur level from the one above it: half the size, through a tent about six texels wide.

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
