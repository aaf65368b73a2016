//! The rings of something that skips over a sea, which streams past it towards -X. Each landing
//! starts its own, as does the pointer, and they all add up, with a swell.
//!
//! It works them out again at each pixel, for `crests`: the height goes in `local.y`, and how much
//! of the pixel the leading rings and the others cover goes in `uv`.

import package::lib::lace::undulation;
import package::lib::stroke::stroke;

struct Params {
    /// Landings a second.
    rate: f32, // = 0.8 range(0, 4) accumulate(4)
    /// The x and z of each.
    landing: vec2f, // = [0, 0] range(-20, 20)
    /// How far the sea goes between two.
    stride: f32, // = 7.5 range(1, 20)
    /// From crest to crest. Rings go three of these between landings.
    wavelength: f32, // = 1.6 range(0.5, 20)
    /// Of the rings.
    height: f32, // = 0.26 range(0, 2)
    /// Of the swell.
    swell: f32, // = 0.4 range(0, 2)
    /// The share of all that height by which the mesh moves.
    relief: f32, // = 1 range(0, 1)
    /// The widest that a ring is drawn, in pixels at 1080 rows.
    pen: f32, // = 16 range(1, 40)
}

/// How many landings still ring.
const REMEMBERED = 3.0;
/// Rings that a landing makes.
const RINGS = 4.0;
/// Wavelengths that the pointer's rings reach.
const TOUCH_REACH = 4.0;

struct Sea {
    height: f32,
    /// Cover of the leading rings, and of the others.
    ink: vec2f,
}

/// Adds rings whose source is `offset` away and whose front has gone `front` wavelengths.
/// `footprint` is how the place changes over a pixel, across and down.
fn with_rings(sea: Sea, offset: vec2f, front: f32, strength: f32, footprint: mat2x2f, params: Params) -> Sea {
    let away = length(offset) + 1e-4;
    let outward = offset / away;
    let waves = front - away / params.wavelength;
    let ring = floor(waves + 0.25);
    let left = strength * saturate(1.0 - ring / RINGS) * step(0.0, ring);

    // A brush draws each ring: it swells and lifts, and the ring breaks into arcs as it fades.
    let pressure = undulation(0.7 * outward.x + 0.45 * outward.y + 0.37 * ring);
    let pixel = max(length(outward * footprint), 1e-5);
    let widest = min(0.3 / pixel, params.pen * frame.framed_size.y / 1080.0);
    let width = widest * saturate(0.85 * left + 0.3 * pressure * step(1e-3, left));
    let line = stroke(abs(waves - ring - 0.25) * params.wavelength / pixel, width);

    let lift = params.height * strength * saturate(4.0 * waves) * saturate(0.5 * (RINGS + 1.0 - waves));
    let ink = select(vec2f(0.0, line), vec2f(line, 0.0), ring < 0.5);
    return Sea(sea.height + lift * undulation(waves), max(sea.ink, ink));
}

fn with_landing(sea: Sea, place: vec2f, age: f32, footprint: mat2x2f, params: Params) -> Sea {
    let offset = place - params.landing + vec2f(params.stride * age, 0.0);
    let strength = saturate(0.45 * (REMEMBERED - age));
    return with_rings(sea, offset, 0.6 + 3.0 * age, strength, footprint, params);
}

fn with_touch(sea: Sea, place: vec2f, footprint: mat2x2f, params: Params) -> Sea {
    let pointer = frame.pointer;
    let descent = min(pointer.ray_direction.y, -1e-3);
    let center = pointer.ray_origin - pointer.ray_direction * pointer.ray_origin.y / descent;
    let offset = place - center.xz;
    let away = length(offset) / params.wavelength;
    // Every ring is drawn as a second one, so that they come without end.
    let front = away + 0.75 + fract(2.0 * params.rate - away);
    return with_rings(sea, offset, front, 1.3 * saturate(1.0 - away / TOUCH_REACH), footprint, params);
}

fn sea_at(place: vec2f, footprint: mat2x2f, params: Params) -> Sea {
    let along = place.x / params.stride + params.rate;
    let waver = undulation(0.75 * along + place.y / 23.0);
    let rollers = undulation(place.y / 4.6 + 0.5 * along + 0.2 * waver);
    let cross_sea = undulation(along - place.y / 9.0);
    var sea = Sea(params.swell * (0.75 * rollers + 0.3 * cross_sea), vec2f(0.0));

    let beat = fract(params.rate);
    sea = with_landing(sea, place, beat, footprint, params);
    sea = with_landing(sea, place, beat + 1.0, footprint, params);
    sea = with_landing(sea, place, beat + 2.0, footprint, params);
    return with_touch(sea, place, footprint, params);
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let sea = sea_at(vertex.position.xz, mat2x2f(), params);
    // Far off, the cells are too large to carry a wave.
    let carried = 1.0 - smoothstep(25.0, 50.0, length(vertex.position.xz));
    var out = vertex;
    out.position.y += sea.height * params.relief * carried;
    out.normal = vertex.normal;
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let place = surface.local.xz;
    let sea = sea_at(place, mat2x2f(dpdx(place), dpdy(place)), params);
    var out = surface;
    out.local.y = sea.height;
    out.uv = sea.ink;
    return out;
}
