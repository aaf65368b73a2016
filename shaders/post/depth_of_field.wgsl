//! Blurs what is nearer or further than the focus.
//!
//! A thin lens spreads a point over a radius of blur · |1 - focus / depth|. Twelve taps on a golden
//! spiral gather that disc, each from a blur level that fills the gaps between them. A tap counts
//! only if its own disc reaches this pixel, which keeps sharp things out of the blur round them.

struct Params {
    /// The depth that is sharp; 0 follows the camera's target.
    focus: f32, // = 0 range(0, 100)
    /// Radius of the blur far away, and its limit nearby, in pixels at 1080 rows.
    blur: f32, // = 8 range(0, 40)
    /// Depths within this distance of the focus stay sharp.
    sharp_range: f32, // = 0 range(0, 50)
}

const TAPS = 12;
const GOLDEN_ANGLE = 2.39996323;

fn radius_at(depth: f32, params: Params) -> f32 {
    let focus = select(frame.camera.focus, params.focus, params.focus > 0.0);
    let defocus = saturate((abs(depth - focus) - params.sharp_range) / depth);
    return params.blur * frame.framed_size.y / 1080.0 * defocus;
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let radius = radius_at(pixel.depth, params);
    let level = log2(max(0.4 * radius, 1.0));
    var sum = vec4f(input_blurred(pixel.uv, level), 1.0);
    for (var i = 0; i < TAPS; i++) {
        let reach = radius * sqrt((f32(i) + 0.5) / f32(TAPS));
        let angle = f32(i) * GOLDEN_ANGLE;
        let uv = pixel.uv + reach * vec2f(cos(angle), sin(angle)) / frame.size;
        let weight = saturate(radius_at(pixel_at(uv).depth, params) - reach + 1.0);
        sum += weight * vec4f(input_blurred(uv, level), 1.0);
    }
    var out = pixel;
    out.color = sum.rgb / sum.a;
    return out;
}
