//! A word in the sky towards -Z, in solid ink that is drawn on stroke by stroke, with the pearl
//! in its middle.

import package::lib::heavens::sky_ray;
import package::lib::pearl::pearl_color;
import package::lib::sdf::fill;

/// Red is the depth inside the letters, with their edge at a half. Green is when it is inked.
var map: texture_2d<f32>; // = "black" data

struct Params {
    /// How far the writing has come, in the greens of `map`.
    progress: f32, // = 1 range(0, 1)
    /// The dot's radius, in halves of a letter's height.
    dot: f32, // = 0.27 range(0, 1)
    /// The height of its middle, at a distance of 1. It leans to face the camera.
    lift: f32, // = 0.3 range(0, 1)
    /// Half a letter's height, at that distance.
    size: f32, // = 0.09 range(0.01, 0.3)
    /// Of the ink.
    color: vec3f, // = "#141848"
    /// Of ink that is still wet.
    wet: vec3f, // = "#e8502f"
}

/// What the map spans, and what its red does, in halves of a letter's height.
const EXTENT = vec2f(12.0, -3.0);
const SPREAD = 0.4;
/// About how far a pen travels while `progress` goes from 0 to 1.
const PACE = 28.0;
/// The radius of the pearl's halo, as a multiple of its own.
const HALO = 1.4;

/// How much of a pixel is inked (x), and for how long it has been (y).
fn inked(place: vec2f, pixel: f32, progress: f32) -> vec2f {
    let texel = textureSampleLevel(map, linear_clamp, 0.5 + place / EXTENT, 0.0);
    let age = progress - texel.g;
    return vec2f(fill(max((0.5 - texel.r) * SPREAD, -age * PACE), pixel), age);
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let ray = sky_ray(pixel.uv);
    let sight = normalize(vec3f(0.0, params.lift, -1.0));
    let up = vec3f(0.0, -sight.z, sight.y);
    let place = vec2f(ray.x, dot(ray.xyz, up)) / max(dot(ray.xyz, sight), 1e-3) / params.size;
    let pearl = pearl_color(place / max(params.dot, 1e-3), 0.0);
    if !pixel.sky || any(abs(place) > 0.5 * abs(EXTENT)) {
        return pixel;
    }
    let stroke = inked(place, ray.w / params.size, params.progress);
    let ink = mix(params.wet, params.color, smoothstep(-0.02, 0.02, stroke.y));
    let in_dot = fill(length(place) - params.dot, ray.w / params.size) * f32(params.dot > 0.0);
    let halo = fill(length(place) - HALO * params.dot, ray.w / params.size) * saturate(9.0 * params.dot);
    let sky = mix(pixel.color, params.wet, 0.2 * halo);
    var out = pixel;
    out.color = mix(mix(sky, ink, stroke.x), pearl, in_dot);
    return out;
}
