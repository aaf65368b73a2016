//! A cheap depth of field for a set with two planes, one near and one far.
//!
//! It follows the camera's `aperture` and `focus` as `depth_of_field` does, but takes just seven
//! taps, from a copy of the picture in which sharp things have no weight.

struct Params {
    /// The largest radius of the blur, in pixels at 1080 rows.
    limit: f32, // = 18 range(4, 40)
    /// A depth between the two planes. With the focus beyond it, blur spills over what is sharp.
    between: f32, // = 0.25 range(0, 10)
    /// Radii up to this many pixels at 1080 rows count as sharp, which keeps ink lines crisp.
    tolerance: f32, // = 2 range(0, 8)
}

/// The radius of the blur at a depth, as a share of the limit.
fn blur_at(depth: f32, params: Params) -> f32 {
    let camera = frame.camera;
    let view_height = 2.0 * camera.half_size.y * camera.sharp_depth;
    let rows = 1080.0 * frame.size.y / frame.framed_size.y;
    let spread = 0.5 * camera.aperture * abs(1.0 - camera.sharp_depth / depth);
    return saturate((rows * spread / view_height - params.tolerance) / params.limit);
}

/// The weight of what is sharp. It rises with the focus, so that the far plane shows through the
/// blurred edges of the near one.
fn spill_of(params: Params) -> f32 {
    return smoothstep(0.8, 1.2, frame.camera.sharp_depth / params.between);
}

fn sift(pixel: Pixel, params: Params) -> vec4f {
    return vec4f(pixel.color, 1.0) * (blur_at(pixel.depth, params) + 0.004 + spill_of(params));
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let limit = params.limit * frame.framed_size.y / 1080.0;
    let spill = spill_of(params);
    let around = sifted(pixel.uv, log2(max(limit, 1.0))).a - spill;
    let radius = limit * max(blur_at(pixel.depth, params), spill * saturate(3.0 * around - 0.6));
    let level = log2(max(0.55 * radius, 1.0));

    var sum = sifted(pixel.uv, level);
    for (var tap = 0.0; tap < 6.0; tap += 1.0) {
        let angle = tap * TAU / 6.0;
        sum += sifted(pixel.uv + 0.72 * radius * vec2f(cos(angle), sin(angle)) / frame.size, level);
    }
    var out = pixel;
    out.color = mix(pixel.color, sum.rgb / sum.a, smoothstep(0.2, 1.2, radius));
    return out;
}
