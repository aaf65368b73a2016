//! Shows one channel of the G-buffer, or a field.

import package::engine::gbuffer::{read_pixel, unpack_color};
import package::engine::inputs::{extras, gbuffer, input_picture};
import package::engine::moment::begin;
import package::engine::screen::corner;
import package::engine::texels::load_texel;

fn pixel_of(position: vec4f) -> Pixel {
    begin();
    return read_pixel(gbuffer, extras, position.xy / frame.size, frame.camera);
}

/// Numbers that are no colour. A linear export undoes the sRGB curve, so there they are given one.
fn as_data(value: vec3f) -> vec4f {
    @if(linear) return vec4f(to_srgb(value), 1.0);
    @if(!linear) return vec4f(value, 1.0);
}

@vertex
fn vertex_main(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return corner(index);
}

@fragment
fn albedo(@builtin(position) position: vec4f) -> @location(0) vec4f {
    return vec4f(to_srgb(unpack_color(load_texel(gbuffer, vec2i(position.xy)).x).rgb), 1.0);
}

@fragment
fn normal(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let pixel = pixel_of(position);
    return as_data(select(0.5 + 0.5 * pixel.normal, vec3f(0.0), pixel.sky));
}

/// Black at the camera, half grey at its target, and white in the sky.
@fragment
fn depth(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let pixel = pixel_of(position);
    let grey = select(pixel.depth / (pixel.depth + frame.camera.focus), 1.0, pixel.sky);
    return as_data(vec3f(grey));
}

@fragment
fn outline(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let ink = pixel_of(position).outline;
    return vec4f(to_srgb(ink.rgb * ink.a), 1.0);
}

@fragment
fn mask(@builtin(position) position: vec4f) -> @location(0) vec4f {
    return as_data(vec3f(pixel_of(position).mask));
}

/// Zero is half grey. The scale is logarithmic, as a field's values may be of any size.
@fragment
fn field(@builtin(position) position: vec4f) -> @location(0) vec4f {
    begin();
    let fit = frame.size / vec2f(textureDimensions(input_picture));
    let uv = 0.5 + (position.xy / frame.size - 0.5) * fit / min(fit.x, fit.y);
    let value = textureSampleLevel(input_picture, linear_clamp, uv, 0.0).xyz;
    let color = 0.5 + sign(value) * log2(1.0 + 1000.0 * abs(value)) / 24.0;
    let inside = all(uv == saturate(uv));
    return vec4f(color * f32(inside), 1.0);
}
