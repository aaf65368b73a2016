//! The sea's surface bursting straight overhead: uneven sheets of water that spread from the zenith,
//! split into tongues, and tear into drops. It belongs in `background`.

import package::lib::heavens::sky_ray;
import package::lib::noise::noise;

struct Params {
    /// The tangent of the angle from the zenith to the sheets' roots. At 0 there are none.
    radius: f32, // = 0.3 range(0, 3)
    /// Of the sheet in front.
    foam: vec3f, // = "#ffffff"
    /// Of the sheet behind.
    shade: vec3f, // = "#a0cdf0"
    /// Of the line round them.
    ink: vec3f, // = "#1a1f4d"
}

/// How much of a sheet covers a pixel (x), and of the line round it (y). `away` is 1 at its root,
/// and it is thrown about `reach` beyond that.
fn sheet(outward: vec2f, away: f32, reach: f32, seed: f32) -> vec2f {
    let lobes = noise(vec3f(1.6 * outward, seed));
    let along = (away - 1.0) / (reach * max(1.0 + 1.1 * lobes, 0.3));
    // The tears are drawn out along the way that the water flies.
    let tears = noise(vec3f(11.0 * outward, 0.5 * away + seed));
    // Past the sheet's rim, each tongue pinches into drops.
    let pinch = smoothstep(0.7, 1.2, along) * (0.5 + 0.5 * sin(11.0 * along + 9.0 * lobes));
    let water = 0.5 - 0.55 * along + tears * smoothstep(0.0, 0.6, along) - 0.3 * pinch;
    let pixels = water / max(fwidth(water), 1e-5);
    return saturate(pixels + vec2f(0.5, 1.4));
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    if params.radius <= 0.0 {
        return pixel;
    }
    let ray = sky_ray(pixel.uv);
    let away = length(ray.xz) / (max(ray.y, 0.01) * params.radius);
    let outward = normalize(ray.xz + 1e-6);
    let behind = sheet(outward, away, 0.7, 3.5);
    let ahead = sheet(outward, away, 0.36, 11.5);

    var out = pixel;
    out.color = mix(mix(out.color, params.ink, behind.y), params.shade, behind.x);
    out.color = mix(mix(out.color, params.ink, ahead.y), params.foam, ahead.x);
    return out;
}
