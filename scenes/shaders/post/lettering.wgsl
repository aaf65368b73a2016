//! A word straight ahead of the camera, in solid ink that is drawn on stroke by stroke, with the
//! pearl in its middle.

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
    /// Half a letter's height, at a distance of 1.
    size: f32, // = 0.09 range(0.01, 0.3)
    /// Anything nearer than this hides it.
    depth: f32, // = 5 range(0, 50)
    /// Of the ink.
    color: vec3f, // = "#141848"
    /// Of ink that is still wet.
    wet: vec3f, // = "#e8502f"
    /// Of the line round the letters.
    edge: vec3f, // = "#141848"
}

/// What the map spans, and what its red does, in halves of a letter's height.
const EXTENT = vec2f(12.0, -3.0);
const SPREAD = 0.4;
/// About how far a pen travels while `progress` goes from 0 to 1.
const PACE = 13.0;
/// The radius of the pearl's halo, as a multiple of its own.
const HALO = 1.4;
/// The width of the line round the letters.
const EDGE = 0.035;
/// The ages, in `progress`, between which ink dries.
const DRYING = vec2f(0.14, 0.26);

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let ray = sky_ray(pixel.uv);
    let camera = frame.camera;
    let seen = ray.xyz * mat3x3f(camera.right, camera.up, camera.forward);
    let place = seen.xy / max(seen.z, 1e-3) / params.size;
    let pearl = pearl_color(place / max(params.dot, 1e-3), 0.0);
    if pixel.depth < params.depth || any(abs(place) > 0.5 * abs(EXTENT)) {
        return pixel;
    }
    let blur = ray.w / params.size;
    let texel = textureSampleLevel(map, linear_clamp, 0.5 + place / EXTENT, 0.0);
    let age = params.progress - texel.g;
    let to_letter = (0.5 - texel.r) * SPREAD;
    let ink = mix(params.wet, params.color, smoothstep(DRYING.x, DRYING.y, age));
    let in_dot = fill(length(place) - params.dot, blur) * f32(params.dot > 0.0);
    let halo = fill(length(place) - HALO * params.dot, blur) * saturate(9.0 * params.dot);

    var out = pixel;
    out.color = mix(out.color, params.wet, 0.2 * halo);
    out.color = mix(out.color, params.edge, fill(max(to_letter - EDGE, -age * PACE), blur));
    out.color = mix(out.color, ink, fill(max(to_letter, -age * PACE), blur));
    out.color = mix(out.color, pearl, in_dot);
    return out;
}
