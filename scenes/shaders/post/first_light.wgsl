//! A night sky with a river of stars, and dawn rising towards -Z in flat arcs and rays.
//!
//! It is the same under the horizon, upturned, for a lake to show.

import package::lib::gradient::ramp;
import package::lib::heavens::sky_ray;
import package::lib::noise::noise;
import package::lib::sdf::fill;

struct Params {
    /// From the heart of the dawn, at 0, to full night, at 1.
    stops: array<vec4f, 8>, // = [[0, "#ffe8b0"], [0.3, "#e07890"], [1, "#101440"]]
    stops_count: u32,
    /// How high the dawn reaches, as the sine of its elevation.
    height: f32, // = 0.3 range(0.05, 1)
    /// How far the rays have come out.
    rays: f32, // = 1 range(0, 1)
    /// Added in the river of stars.
    river: vec3f, // = "#283c70"
    /// Rays that pass each second.
    turn: f32, // = 0.04 range(-1, 1) accumulate(1)
}

const ARCS = 11.0;
const RAYS = 34.0;
/// The river runs round this axis.
const POLE = vec3f(0.42, 0.82, 0.39);

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let ray = sky_ray(pixel.uv);
    let sight = vec3f(ray.x, abs(ray.y), ray.z);
    let aside = distance(sight.xz, vec2f(0.0, -1.0));
    let away = length(vec2f(0.42 * aside / (1.0 + 0.9 * aside), sight.y)) / params.height;

    let spoke = abs(fract(RAYS * atan2(sight.x, sight.y + 1e-6) / TAU + params.turn) - 0.5);
    let in_ray = fill((spoke - 0.2) * TAU / RAYS * length(sight.xy), ray.w) * saturate(-sight.z);
    let arcs = away * ARCS;
    let printed = floor(arcs) + 0.5 - fill(fract(arcs) * params.height / ARCS - ray.w, ray.w);
    let night = mix(away, printed / ARCS, 0.55) * (1.0 - 0.11 * params.rays * in_ray);
    var color = ramp(params.stops, params.stops_count, night);

    let off_river = dot(sight, POLE);
    if abs(off_river) < 0.2 {
        let billow = 0.035 * noise(7.0 * sight) + 0.014 * noise(24.0 * sight);
        let bank = abs(off_river + 0.5 * billow) + billow;
        let tones = fill(bank - 0.13, ray.w) + fill(bank - 0.075, ray.w) + fill(bank - 0.03, ray.w);
        color += params.river * tones / 3.0 * smoothstep(0.5, 1.1, away);
    }
    var out = pixel;
    out.color = select(pixel.color, color, pixel.sky);
    return out;
}
