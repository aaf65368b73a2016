//! The sea's surface bursting overhead: two sheets of foam that spread from a point, open into
//! lace, and tear into drops. It belongs in `background`.

import package::lib::heavens::sky_ray;
import package::lib::noise::noise;

struct Params {
    /// Where they start: the x and z of that point, on a surface 1 above the eye.
    center: vec2f, // = [0, 0] range(-2, 2)
    /// From there to the sheets' roots. At 0 there are none.
    radius: f32, // = 0.3 range(0, 3)
    /// Of the sheet in front.
    foam: vec3f, // = "#ffffff"
    /// Of the sheet behind.
    shade: vec3f, // = "#a0cdf0"
    /// Of the line round them.
    ink: vec3f, // = "#1a1f4d"
}

/// How much of a sheet covers a pixel (x), and of the line round it (y). `along` is 0 at its root,
/// and about 1 at its rim.
fn sheet(place: vec2f, along: f32, seed: f32) -> vec2f {
    let lobes = noise(vec3f(4.0 * place, seed));
    // The holes are drawn out along the way that the water drains.
    let holes = noise(vec3f(place * vec2f(20.0, 11.0), seed));
    let water = 1.0 - along + (0.9 * lobes + 1.3 * holes) * smoothstep(0.0, 0.7, along);
    let pixels = water / max(fwidth(water), 1e-5);
    return saturate(pixels + vec2f(0.5, 1.4));
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    if params.radius <= 0.0 {
        return pixel;
    }
    let ray = sky_ray(pixel.uv);
    let place = ray.xz / max(ray.y, 0.01) - params.center;
    let beyond = (length(place) - params.radius) / (0.3 + 0.3 * params.radius);
    // The foam is carried with the front, a little more slowly.
    let carried = place + vec2f(0.0, 0.6 * params.radius);
    let behind = sheet(carried, beyond / 0.7, 3.5);
    let ahead = sheet(carried, beyond / 0.36, 11.5);

    var out = pixel;
    out.color = mix(mix(out.color, params.ink, behind.y), params.shade, behind.x);
    out.color = mix(mix(out.color, params.ink, ahead.y), params.foam, ahead.x);
    return out;
}
