//! Film grain or, standing still, the tooth of paper.
//!
//! Multiplies each speck by 1 + amount · n, where n is spread as a triangle from -1 to 1, so the
//! mean brightness is kept.

struct Params {
    /// The most that a speck brightens or darkens.
    amount: f32, // = 0.08 range(0, 1)
    /// Of a speck, in pixels at 1080 rows; never less than one pixel.
    size: f32, // = 1.5 range(1, 8)
    /// New patterns each second; 0 stands still.
    rate: f32, // = 24 range(0, 60) accumulate(1024)
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let side = max(round(params.size * frame.framed_size.y / 1080.0), 1.0);
    let speck = vec2u(pixel.uv * frame.size / side);
    let id = speck.x + (speck.y << 16u);
    let pattern = 2u * u32(params.rate);
    var out = pixel;
    out.color *= 1.0 + params.amount * (random(id, pattern) - random(id, pattern + 1u));
    return out;
}
