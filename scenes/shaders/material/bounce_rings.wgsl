//! The rings of something that skips over a sea, which streams past it towards -X. Each landing
//! starts its own, as does the pointer. Their heights add up, and the newer are printed over the older.
//!
//! Put it after the sea's colour. It leaves the cover of its lines in `metallic`, for `sea_wires`.

import package::lib::lace::{over, per_pixel};
import package::lib::stroke::stroke;

struct Params {
    /// Landings a second.
    rate: f32, // = 0.8 range(0, 4) accumulate(400)
    /// Where each is.
    landing: vec3f, // = [0, 0, 0] range(-20, 20)
    /// How far the sea goes between two.
    stride: f32, // = 6.5 range(1, 20)
    /// The radius at which a landing's rings come to rest.
    reach: f32, // = 4 range(1, 20)
    /// From line to line.
    spacing: f32, // = 0.52 range(0.2, 4)
    /// Of the wave under them.
    height: f32, // = 0.1 range(0, 2)
    /// Of the water between the lines.
    water: vec3f, // = "#4c90f0"
    /// Of the trough behind each line.
    trough: vec3f, // = "#1a2878"
    /// Of the lines.
    foam: vec3f, // = "#f4fcff"
    /// Of the fine ripples that run ahead of them, and cross.
    ripple: vec3f, // = "#78b8f0"
    /// Of the lines in the middle, while they are young.
    glow: vec3f, // = "#ffb890"
}

/// How many landings still ring.
const REMEMBERED = 3;
/// The radius of the pointer's rings.
const TOUCH_REACH = 1.7;
/// How many ripples run ahead.
const RIPPLES = 3.0;
/// From crest to crest of the wave under the lines.
const WAVELENGTH = 2.1;

struct Source {
    center: vec2f,
    radius: f32,
    /// How far its first ring has gone. Only the pointer's goes beyond `radius`.
    front: f32,
    /// From 1, down to 0 as it dies.
    strength: f32,
    /// How far from the middle its lines glow.
    warm: f32,
}

/// The landing that came `count` before the last.
fn landing(count: i32, params: Params) -> Source {
    let age = fract(params.rate) + f32(count);
    let radius = params.reach * (1.0 - exp(-1.9 * age)) + 0.15 * age;
    let center = params.landing.xz - vec2f(params.stride * age, 0.0);
    return Source(center, radius, radius, saturate(f32(REMEMBERED) - age), radius * (0.7 - 0.3 * age));
}

fn touch(params: Params) -> Source {
    let pointer = frame.pointer;
    let descent = min(pointer.ray_direction.y, -1e-3);
    let center = (pointer.ray_origin - pointer.ray_direction * pointer.ray_origin.y / descent).xz;
    let near = 1.0 - smoothstep(24.0, 34.0, length(center));
    return Source(center, TOUCH_REACH, TOUCH_REACH + params.spacing * fract(2.0 * params.rate), near, 0.8);
}

fn lift(place: vec2f, source: Source) -> f32 {
    let away = distance(place, source.center);
    let inside = smoothstep(-0.9, 0.3, source.radius - away);
    return source.strength * inside * (0.5 + 0.5 * cos(TAU * (source.radius - away) / WAVELENGTH));
}

/// The cover of the ripples outside a source's rings, each finer than the last.
fn ripples(place: vec2f, source: Source, params: Params) -> f32 {
    let rings = (distance(place, source.center) - source.front) / params.spacing;
    let pixel = per_pixel(rings);
    let ring = max(round(rings), 1.0);
    let left = saturate(1.0 - (source.front - source.radius + (ring - 1.0) * params.spacing) / (RIPPLES * params.spacing));
    return stroke(abs(rings - ring) / pixel, 0.16 * left * source.strength * saturate(source.radius) / pixel);
}

/// Prints a source's rings over `under`: a colour, and then the cover of the lines.
fn printed(under: vec4f, place: vec2f, source: Source, params: Params) -> vec4f {
    let away = distance(place, source.center);
    let rings = (source.front - away) / params.spacing;
    let pixel = per_pixel(rings);
    let ring = max(round(rings), 0.0);
    let radius = source.front - ring * params.spacing;
    // Each line is finer than the one outside it.
    let leaving = saturate(1.0 - (radius - source.radius) / params.spacing);
    let width = (0.12 + 0.22 * radius / params.reach) * source.strength * leaving;
    let line = stroke(abs(rings - ring) / pixel, width / pixel);
    let trough = stroke(abs(rings - ring - 0.6 * width) / pixel, width / pixel);
    let disc = over(source.radius - away) * smoothstep(0.0, 0.7, source.strength);
    // The water darkens by steps, from the middle to the sea's own colour.
    let outward = saturate((source.front - floor(rings) * params.spacing) / params.reach);
    let water = mix(params.water, params.trough, 0.85 * sqrt(outward));

    var print = mix(under, vec4f(water, 0.0), disc);
    print = mix(print, vec4f(params.trough, 0.0), trough);
    return mix(print, vec4f(select(params.foam, params.glow, radius < source.warm), 1.0), line);
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    var height = lift(vertex.position.xz, touch(params));
    for (var count = 0; count < REMEMBERED; count++) {
        height += lift(vertex.position.xz, landing(count, params));
    }
    var out = vertex;
    out.position.y += params.height * height;
    out.normal = vertex.normal;
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let place = surface.position.xz;
    let oldest = landing(2, params);
    let older = landing(1, params);
    let newest = landing(0, params);
    let touched = touch(params);
    let ahead = ripples(place, oldest, params) + ripples(place, older, params)
        + ripples(place, newest, params) + ripples(place, touched, params);

    var print = mix(vec4f(surface.color, 0.0), vec4f(params.ripple, 1.0), saturate(ahead));
    print = printed(print, place, oldest, params);
    print = printed(print, place, older, params);
    print = printed(print, place, newest, params);
    print = printed(print, place, touched, params);
    var out = surface;
    out.color = print.rgb;
    out.metallic = print.a;
    return out;
}
