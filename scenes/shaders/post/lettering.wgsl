//! A word straight ahead of the camera, in solid ink that is drawn on stroke by stroke, and a
//! beam that rises to dot its middle.

import package::lib::heavens::sky_ray;
import package::lib::sdf::fill;

/// Red is the depth inside the letters, with their edge at a half. Green is when it is inked.
var map: texture_2d<f32>; // = "black" data

struct Params {
    /// How far the writing has come, in the greens of `map`.
    progress: f32, // = 1 range(0, 1)
    /// The dot's radius, in halves of a letter's height.
    dot: f32, // = 0.27 range(0, 1)
    /// From 0 to 1 the beam's head rises to the dot, and from 1 to 2 its tail follows.
    beam: f32, // = 0 range(0, 2)
    /// Where in the world it starts.
    source: vec3f, // = [0, 0, 0] range(-20, 20)
    /// Of the beam and the dot.
    light: vec3f, // = "#ffd070"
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
/// Half the beam's width at its head.
const BEAM = 0.11;
/// The radius of the dot's pupil, as a share of its own.
const PUPIL = 0.42;
/// The width of the line round the letters.
const EDGE = 0.035;
/// The ages, in `progress`, between which ink dries.
const DRYING = vec2f(0.14, 0.26);

/// Where a direction from the camera meets the word, in halves of a letter's height.
fn in_word(direction: vec3f, size: f32) -> vec2f {
    let camera = frame.camera;
    let seen = direction * mat3x3f(camera.right, camera.up, camera.forward);
    return seen.xy / max(seen.z, 1e-3) / size;
}

/// The distance to the beam, which tapers from its head to its tail.
fn to_beam(place: vec2f, params: Params) -> f32 {
    let source = in_word(params.source - frame.camera.position, params.size);
    let tail = source * (1.0 - saturate(params.beam - 1.0));
    let span = source * (1.0 - saturate(params.beam)) - tail;
    let along = saturate(dot(place - tail, span) / max(dot(span, span), 1e-6));
    return distance(place, tail + along * span) - BEAM * along;
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let ray = sky_ray(pixel.uv);
    let place = in_word(ray.xyz, params.size);
    let blur = ray.w / params.size;
    var out = pixel;
    if params.beam > 0.0 && params.beam < 2.0 {
        out.color = mix(out.color, params.light, fill(to_beam(place, params), blur));
    }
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
