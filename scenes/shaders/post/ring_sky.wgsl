//! A low sun that rings the sky as a drop rings water, in flat bands. It belongs in `background`.

import package::lib::gradient::ramp;
import package::lib::heavens::{direction_at, sky_ray};

struct Params {
    /// The sun's bearing and elevation, degrees.
    place: vec2f, // = [0, 5] range(-180, 180)
    /// Its radius, degrees.
    size: f32, // = 10 range(1, 45)
    /// Of the sun.
    color: vec3f, // = "#ff9e7a"
    /// The sky's colours, from the sun's edge at 0 to 90 degrees beyond it at 1.
    stops: array<vec4f, 8>, // = [[0, "#ffdce0"], [1, "#3b4f9e"]]
    stops_count: u32,
    /// The width of a band, degrees.
    band: f32, // = 6 range(1, 30)
    /// Bands that leave the sun each second.
    speed: f32, // = 0.8 range(0, 4) accumulate(1)
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let ray = sky_ray(pixel.uv);
    let size = degrees(ray.w);
    let away = degrees(acos(clamp(dot(ray.xyz, direction_at(params.place)), -1.0, 1.0))) - params.size;
    let bands = away / params.band - params.speed;
    let band = floor(bands) + saturate(fract(bands) * params.band / size) + params.speed - 1.0;
    let sky = ramp(params.stops, params.stops_count, band * params.band / 90.0);
    var out = pixel;
    out.color = mix(params.color, sky, saturate(away / size + 0.5));
    return out;
}
