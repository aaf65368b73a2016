//! The sea's surface bursting overhead: two sheets of foam that spread from a point, with rims
//! of curling claws. It belongs in `background`.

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

/// How many lobes go round a sheet, and how many claws.
const LOBES = 15.0;
const CLAWS = 70.0;

/// How much of a sheet covers a pixel (x), and of the line round it (y). `along` is 0 at its root,
/// and about 1 at its rim.
fn sheet(direction: vec2f, along: f32, seed: f32) -> vec2f {
    let turn = (atan2(direction.x, direction.y) + 0.05 * noise(vec3f(4.0 * direction, seed))) / TAU;
    let across = 2.0 * fract(LOBES * turn + seed) - 1.0;
    let rim = 0.2 + 0.6 * sqrt(1.0 - across * across);
    // Round bites out of the rim leave claws between them, which hook over at their tips.
    let beyond = along - rim;
    let bite = vec2f(2.0 * fract(CLAWS * turn + 1.2 * beyond) - 1.0, beyond / 0.26);
    let water = min(-4.0 * beyond, length(bite) - 0.88);
    let pixels = water / max(fwidth(water), 1e-5);
    return saturate(pixels + vec2f(0.5, 1.4));
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    if params.radius <= 0.0 {
        return pixel;
    }
    let ray = sky_ray(pixel.uv);
    let place = ray.xz / max(ray.y, 0.01) - params.center;
    // The sheets grow from nothing.
    let width = min(6.0 * params.radius, 0.3 + 0.3 * params.radius);
    let beyond = (length(place) - params.radius) / width;
    let direction = place / max(length(place), 1e-4);
    let behind = sheet(direction, beyond / 0.7, 3.5);
    let ahead = sheet(direction, beyond / 0.42, 11.0);

    var out = pixel;
    out.color = mix(mix(out.color, params.ink, behind.y), params.shade, behind.x);
    out.color = mix(mix(out.color, params.ink, ahead.y), params.foam, ahead.x);
    return out;
}
