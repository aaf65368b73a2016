//! The sea's surface bursting straight overhead: hooked claws of foam that spread from the zenith,
//! with drops ahead of them. It belongs in `background`.

import package::lib::heavens::sky_ray;

struct Params {
    /// The tangent of the angle from the zenith to the claws' roots. At 0 there are none.
    radius: f32, // = 0.3 range(0, 3)
    foam: vec3f, // = "#ffffff"
    /// Of the claws behind, and of one side of those in front.
    shade: vec3f, // = "#a0cdf0"
    /// Of the line round them.
    ink: vec3f, // = "#1a1f4d"
}

/// The distance to a row of `count` claws and their drops, and how far to one side of a claw the
/// point lies. `away` is 1 at their roots.
fn claws(turns: f32, away: f32, count: f32, longest: f32) -> vec2f {
    let beyond = max(away - 1.0, 0.0);
    let around = count * fract(turns + 0.07 * beyond * beyond);
    let reach = longest * (0.45 + 0.55 * random(u32(around), u32(count)));
    let gap = TAU * away / count;
    let aside = (fract(around) - 0.5) * gap;
    let along = (away - 1.0) / reach;
    let claw = max(abs(aside) - 0.5 * gap * (1.0 - along) * (1.0 - 0.5 * along), away - 1.0 - reach);
    let drop = length(vec2f(aside, away - 1.0 - 1.2 * reach)) - 0.045 * reach;
    return vec2f(min(claw, drop), aside);
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    if params.radius <= 0.0 {
        return pixel;
    }
    let ray = sky_ray(pixel.uv);
    let span = max(ray.y, 0.01) * params.radius;
    let away = length(ray.xz) / span;
    let turns = atan2(ray.x, ray.z + 1e-9) / TAU;
    let size = ray.w / (span * max(ray.y, 0.01));
    let behind = claws(-turns, away, 31.0, 0.95);
    let ahead = claws(turns, away, 19.0, 0.7);
    let front = mix(params.foam, params.shade, saturate((ahead.y - 0.05) / size) * step(1.0, away));

    var out = pixel;
    out.color = mix(out.color, params.ink, saturate(1.5 - behind.x / size));
    out.color = mix(out.color, params.shade, saturate(0.5 - behind.x / size));
    out.color = mix(out.color, params.ink, saturate(1.5 - ahead.x / size));
    out.color = mix(out.color, front, saturate(0.5 - ahead.x / size));
    return out;
}
