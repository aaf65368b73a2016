//! The cloth of light that ribbons and petals are cut from.

import package::lib::color::mix_evenly;
import package::lib::edge::above;
import package::lib::stroke::contours;

const GOLD = vec3f(1.0, 0.694, 0.352);
const PINK = vec3f(1.0, 0.209, 0.451);
const VIOLET = vec3f(0.105, 0.07, 0.552);
const INDIGO = vec3f(0.014, 0.008, 0.09);
const MINT = vec3f(0.275, 0.913, 0.745);

/// Gold at 0, pink at 1, violet at 2 and indigo at 3.
fn dye(coolness: f32) -> vec3f {
    let warm = mix_evenly(GOLD, PINK, smoothstep(0.0, 1.0, coolness));
    let cool = mix_evenly(warm, VIOLET, smoothstep(1.0, 2.0, coolness));
    return mix_evenly(cool, INDIGO, smoothstep(2.0, 3.0, coolness));
}

/// From -0.5 to 0.5, and the same all along a thread, so that each changes colour at its own place.
fn stagger(thread: f32) -> f32 {
    return fract(0.618 * floor(thread)) - 0.5;
}

/// `color` with a seam wherever `thread` is whole, and a hem of `trim` where `hem` is above 0.
fn silk(color: vec3f, thread: f32, trim: vec3f, hem: f32) -> vec3f {
    let seams = contours(thread, 1.6 * frame.framed_size.y / 1080.0);
    return mix(color * mix(vec3f(1.0), vec3f(0.5, 0.3, 0.55), seams), trim, above(hem));
}

/// Round motes that run along threads: one to a unit of `along`, wherever `thread` is whole.
/// The largest have the radius `size`, as a share of the gap between threads.
fn beads(thread: f32, along: f32, size: f32) -> f32 {
    let place = vec2f(thread, along);
    let per_pixel = max(sqrt(dpdx(place) * dpdx(place) + dpdy(place) * dpdy(place)), vec2f(1e-6));
    let strung = vec2f(thread + 0.5, along + 7.0 * stagger(thread + 0.5));
    let cell = bitcast<vec2u>(vec2i(floor(strung)));
    let luck = random(cell.x, cell.y);
    let radius = size * luck * luck / max(per_pixel.x, per_pixel.y);
    let off = length((fract(strung) - 0.5) / per_pixel);
    return saturate(0.5 + radius - off) * saturate(2.0 * radius);
}

/// 1 on motes that lie one to a unit square of `place`, and 0 between them. They are gone when
/// `cover` is 0, and swell until they meet at 1.
fn stipple(place: vec2f, cover: f32) -> f32 {
    let staggered = place + vec2f(0.618 * floor(place.y), 0.0);
    let cell = bitcast<vec2u>(vec2i(floor(staggered)));
    let luck = random(cell.x, cell.y);
    let middle = 0.3 + 0.4 * fract(luck * vec2f(17.0, 131.0));
    let radius = cover * (1.5 - 0.5 * cover) * 1.6 - 0.6 * luck;
    return f32(distance(fract(staggered), middle) < radius);
}
