//! The rings of something that skips over a sea, which streams past it towards -X. Each landing
//! starts its own, as does the pointer, and they all add up, with a swell.
//!
//! It works them out again at each pixel, for `crests`: the height goes in `local.y`, the slope in
//! `uv`, and the nearness to a ring's crest in `roughness`.

struct Params {
    /// Landings a second.
    rate: f32, // = 0.8 range(0, 4) accumulate(4)
    /// Where each is.
    landing: vec3f, // = [0, 0, 0] range(-20, 20)
    /// How far the sea goes between two.
    stride: f32, // = 7 range(1, 20)
    /// From crest to crest.
    wavelength: f32, // = 1.25 range(0.5, 20)
    /// Of the rings.
    height: f32, // = 0.16 range(0, 2)
    /// Of the swell.
    swell: f32, // = 0.06 range(0, 2)
}

/// How many landings still ring.
const REMEMBERED = 3.0;
/// Rings that a landing makes.
const RINGS = 3.0;
/// Wavelengths that they go before the next landing. They slow as they spread.
const PACE = 2.6;
/// Wavelengths that the pointer's rings reach.
const TOUCH_REACH = 3.0;

struct Sea {
    height: f32,
    slope: vec2f,
    /// 1 on the crest of a fresh ring.
    crest: f32,
}

/// Adds rings, with narrow crests and broad troughs. `waves` is a whole number on each crest.
fn with_rings(sea: Sea, offset: vec2f, waves: f32, strength: f32, params: Params) -> Sea {
    let outward = offset / (length(offset) + 0.2);
    let wave = 0.5 + 0.5 * cos(TAU * waves);
    let height = params.height * strength;
    let rise = 1.6 * TAU * wave * sin(TAU * waves) / params.wavelength;
    let crest = wave * min(0.82 + 0.18 * strength, 5.0 * strength);
    return Sea(sea.height + height * (1.6 * wave * wave - 0.6), sea.slope + height * rise * outward, max(sea.crest, crest));
}

fn with_landing(sea: Sea, place: vec2f, age: f32, params: Params) -> Sea {
    let offset = place - params.landing.xz + vec2f(params.stride * age, 0.0);
    let waves = 0.45 + PACE * pow(age, 0.6) - length(offset) / params.wavelength;
    let train = saturate(2.0 * waves + 1.0) * saturate(0.4 * (RINGS - 0.3 - waves));
    let strength = saturate(0.55 * (REMEMBERED - age));
    return with_rings(sea, offset, waves, train * strength, params);
}

fn with_touch(sea: Sea, place: vec2f, params: Params) -> Sea {
    let pointer = frame.pointer;
    let descent = min(pointer.ray_direction.y, -1e-3);
    let center = pointer.ray_origin - pointer.ray_direction * pointer.ray_origin.y / descent;
    let offset = place - center.xz;
    let away = 1.2 * length(offset) / params.wavelength;
    let near = 1.0 - smoothstep(30.0, 45.0, length(center.xz));
    return with_rings(sea, offset, 2.0 * params.rate - away, 0.6 * near * saturate(1.8 - 1.8 * away / TOUCH_REACH), params);
}

/// Long rollers, which waver.
fn swell_at(place: vec2f, params: Params) -> Sea {
    let along = place.x / params.stride + params.rate;
    let waver = TAU * (0.75 * along + place.y / 23.0);
    let phase = TAU * (place.y / 3.5 + 0.25 * along) + 0.6 * sin(waver);
    let heading = TAU * (vec2f(0.25 / params.stride, 1.0 / 3.5) + 0.6 * cos(waver) * vec2f(0.75 / params.stride, 1.0 / 23.0));
    return Sea(params.swell * sin(phase), params.swell * cos(phase) * heading, 0.0);
}

fn sea_at(place: vec2f, params: Params) -> Sea {
    let beat = fract(params.rate);
    var sea = swell_at(place, params);
    sea = with_landing(sea, place, beat, params);
    sea = with_landing(sea, place, beat + 1.0, params);
    sea = with_landing(sea, place, beat + 2.0, params);
    return with_touch(sea, place, params);
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    // Far off, the cells are too large to carry a wave.
    let carried = 1.0 - smoothstep(20.0, 34.0, length(vertex.position.xz));
    var out = vertex;
    out.position.y += sea_at(vertex.position.xz, params).height * carried;
    out.normal = vertex.normal;
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let sea = sea_at(surface.local.xz, params);
    var out = surface;
    out.local.y = sea.height;
    out.uv = sea.slope;
    out.roughness = sea.crest;
    return out;
}
