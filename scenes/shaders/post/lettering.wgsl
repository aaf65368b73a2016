//! A word ahead of the camera, in solid ink that is drawn on stroke by stroke, with a dot in its
//! middle.

import package::lib::heavens::sky_ray;
import package::lib::sdf::fill;

/// Red is the depth inside the letters, with their edge at a half. Green is when it is inked.
var map: texture_2d<f32>; // = "black" data

struct Params {
    /// How far the writing has come, in the greens of `map`.
    progress: f32, // = 1 range(0, 1)
    /// The dot's radius, in halves of a letter's height.
    dot: f32, // = 0.27 range(0, 1)
    /// Of the dot.
    light: vec3f, // = "#ffd070"
    /// Half a letter's height, at a distance of 1.
    size: f32, // = 0.09 range(0.01, 0.3)
    /// How far above the camera's axis it is, at a distance of 1.
    height: f32, // = 0 range(-1, 1)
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
/// The radius of the dot's pupil, as a share of its own.
const PUPIL = 0.42;
/// The width of the line round the letters.
const EDGE = 0.035;
/// The ages, in `progress`, between which ink dries.
const DRYING = vec2f(0.14, 0.26);

/// Where a direction from the camera meets the word, in halves of a letter's height.
fn in_word(direction: vec3f, params: Params) -> vec2f {
    let camera = frame.camera;
    let seen = direction * mat3x3f(camera.right, camera.up, camera.forward);
    return (seen.xy / max(seen.z, 1e-3) - vec2f(0.0, params.height)) / params.size;
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let ray = sky_ray(pixel.uv);
    let place = in_word(ray.xyz, params);
    let blur = ray.w / params.size;
    var out = pixel;
    if pixel.depth < params.depth || any(abs(place) > 0.5 * abs(EXTENT)) {
        return out;
    }
    let texel = textureSampleLevel(map, linear_clamp, 0.5 + place / EXTENT, 0.0);
    let age = params.progress - texel.g;
    let to_letter = (0.5 - texel.r) * SPREAD;
    let ink = mix(params.wet, params.color, smoothstep(DRYING.x, DRYING.y, age));
    let to_dot = select(1.0, length(place) - params.dot, params.dot > 0.0);

    out.color = mix(out.color, params.edge, fill(max(to_letter - EDGE, -age * PACE), blur));
    out.color = mix(out.color, ink, fill(max(to_letter, -age * PACE), blur));
    out.color = mix(out.color, params.light, fill(to_dot, blur));
    out.color = mix(out.color, params.edge, fill(to_dot + (1.0 - PUPIL) * params.dot, blur));
    return out;
}
