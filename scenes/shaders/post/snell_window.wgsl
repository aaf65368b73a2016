//! The sea from within: open water, and overhead the round window through which the sky shows,
//! printed in rippling rings. It belongs in `background`.

import package::lib::depths::water_color;
import package::lib::gradient::ramp;
import package::lib::heavens::sky_ray;
import package::lib::noise::noise;

struct Params {
    /// The water under foot, straight ahead and round the window. Give `murk` the same.
    below: vec3f, // = "#04242e"
    level: vec3f, // = "#2fa59b"
    above: vec3f, // = "#0f6b70"
    /// The window's colours, from its middle at 0 to its rim at 1.
    stops: array<vec4f, 8>, // = [[0, "#ffffff"], [1, "#7fe0c8"]]
    stops_count: u32,
    /// The tangent of the angle from its middle to its rim.
    radius: f32, // = 0.6 range(0.1, 2)
    /// Rings that pass a point each second.
    speed: f32, // = 0.5 range(0, 3) accumulate(1)
    /// How quickly the ripples change.
    churn: f32, // = 0.3 range(0, 2) accumulate(256)
}

const BANDS = 5.0;
const RINGS = 13.0;

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let ray = sky_ray(pixel.uv);
    var out = pixel;
    out.color = water_color(ray.xyz, params.below, params.level, params.above);
    if ray.y < 0.3 {
        return out;
    }
    let place = ray.xz / (ray.y * params.radius);
    let size = ray.w / (ray.y * params.radius);
    let ripple = noise(vec3f(3.2 * place, params.churn));
    let away = length(place) * (1.0 + 0.07 * ripple) + 0.012 * ripple;

    // Each ring bends the light of the band inside it outwards, in strokes that swell and break.
    let wave = sin(TAU * (RINGS * away - params.speed));
    let bent = BANDS * (away + 0.085 * wave * (0.6 + ripple) * smoothstep(0.1, 0.5, away));
    let edge = saturate(fract(bent) / (6.0 * BANDS * size));
    let band = max(floor(bent) - 1.0 + edge, 0.0);
    let light = ramp(params.stops, params.stops_count, band / (BANDS - 1.0));
    let glint = saturate((wave + 0.9 * ripple - 0.6 - 0.25 * away) / (TAU * RINGS * size));
    let inside = max(saturate(BANDS - band), 0.4 * glint * smoothstep(0.3, 0.6, ray.y));
    out.color = mix(out.color, light, inside);
    return out;
}
