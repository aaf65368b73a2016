//! Lays a hard edge of light inside every outline that faces the bolt. Between strikes it is dim.

import package::lib::woodcut::{ink, to_bolt};

struct Params {
    /// The bolt's two ends, as places in the frame.
    bolt: vec4f, // = [0.5, 0, 0.5, 1]
    /// How bright the bolt is.
    flash: f32, // = 1 range(0, 1)
    /// Of the edge on what is near, in pixels at 1080 rows.
    width: f32, // = 6.5 range(0, 20)
    /// The depth at which no edge is left.
    reach: f32, // = 330 range(10, 1000)
}

/// What is nearer than this keeps a fine, bright edge in the dark.
const CLOSE = 12.0;

fn is_open(pixel: Pixel, offset: vec2f) -> f32 {
    let there = pixel_at(saturate(pixel.uv + offset / frame.size));
    return f32(there.depth > 1.2 * pixel.depth);
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let way = to_bolt(pixel.uv, params.bolt);
    let towards = way / max(length(way), 1e-3);
    let near = saturate(1.0 - pixel.depth / params.reach);
    let fine = select(1.0, saturate(1.0 / pixel.depth), pixel.depth < CLOSE);
    let width = params.width * fine * near * frame.framed_size.y / 1080.0;
    let line = max(frame.framed_size.y / 540.0, 0.75);
    let rim = is_open(pixel, towards * (line + width)) * (1.0 - is_open(pixel, towards * line));
    let tone = select(1.9 + 2.1 * params.flash, min(3.15 + 2.0 * params.flash, 4.0), pixel.depth < CLOSE);
    var out = pixel;
    out.color = mix(pixel.color, ink(tone), rim * saturate(width) * pixel.mask);
    return out;
}
