//! The rings of something that skips over a sea, which streams past it towards -X. Each landing
//! starts its own, as does the pointer, and they all add up, with a swell.
//!
//! It works them out again at each pixel, for `crests`: the place in the streaming water and the
//! height go in `local`, the slope in `uv`, the nearness to a crest in `roughness`, and the band
//! that rides behind the first ring of each landing in `metallic`.

struct Params {
    /// Landings a second.
    rate: f32, // = 0.8 range(0, 4) accumulate(400)
    /// Where each is.
    landing: vec3f, // = [0, 0, 0] range(-20, 20)
    /// How far the sea goes between two.
    stride: f32, // = 6.5 range(1, 20)
    /// From crest to crest.
    wavelength: f32, // = 2.3 range(0.5, 20)
    /// Of the rings.
    height: f32, // = 0.5 range(0, 2)
    /// Of the swell.
    swell: f32, // = 1.4 range(0, 3)
}

/// How many landings still ring.
const REMEMBERED = 4.0;
/// Rings that a landing makes.
const RINGS = 3.0;
/// Wavelengths that they go before the next landing. They slow as they spread.
const PACE = 2.3;
/// Wavelengths that the pointer's rings reach.
const TOUCH_REACH = 3.0;
/// From one row of the swell to the next.
const ROW = 6.5;

struct Sea {
    height: f32,
    slope: vec2f,
    /// 1 on a fresh crest.
    crest: f32,
    /// Over 0 just behind the first ring of a young landing.
    band: f32,
}

/// Adds a wave, with narrow crests and broad troughs. `waves` is a whole number on each crest,
/// and changes by `heading` for each unit of X and of Z.
fn with_wave(sea: Sea, waves: f32, heading: vec2f, height: f32, foam: f32) -> Sea {
    let off = waves - round(waves);
    let wave = 1.0 - 2.0 * abs(off);
    var out = sea;
    out.height += height * (1.3 * wave * wave - 0.3);
    out.slope -= 5.2 * height * wave * sign(off) * heading;
    out.crest = max(sea.crest, wave * foam);
    return out;
}

fn with_rings(sea: Sea, offset: vec2f, waves: f32, strength: f32, params: Params) -> Sea {
    let inward = -offset / ((length(offset) + 0.2) * params.wavelength);
    return with_wave(sea, waves, inward, params.height * strength, min(0.78 + 0.22 * strength, 4.0 * strength));
}

fn with_landing(sea: Sea, place: vec2f, age: f32, params: Params) -> Sea {
    let offset = place - params.landing.xz + vec2f(params.stride * age, 0.0);
    let waves = 0.1 + PACE * pow(age, 0.7) - length(offset) / params.wavelength;
    let train = saturate(2.0 * waves + 1.0) * saturate(0.37 * (RINGS - 0.3 - waves));
    let strength = saturate(0.45 * (REMEMBERED - age)) * saturate(6.0 * age);
    var out = with_rings(sea, offset, waves, train * strength, params);
    out.band = max(sea.band, saturate(8.0 - 4.0 * age) * 0.5 - 1.8 * abs(waves - 0.3));
    return out;
}

fn with_touch(sea: Sea, place: vec2f, params: Params) -> Sea {
    let pointer = frame.pointer;
    let descent = min(pointer.ray_direction.y, -1e-3);
    let center = pointer.ray_origin - pointer.ray_direction * pointer.ray_origin.y / descent;
    let offset = place - center.xz;
    let away = 1.2 * length(offset) / params.wavelength;
    let near = 1.0 - smoothstep(30.0, 45.0, length(center.xz));
    return with_rings(sea, offset, 2.0 * params.rate - away, near * saturate(1.8 - 1.8 * away / TOUCH_REACH), params);
}

/// Rows of peaked waves, which lie down in the lane where the rings are.
fn swell_at(place: vec2f, params: Params) -> Sea {
    let along = 0.5 * PI * (place.x / params.stride + params.rate);
    let rows = place.y / ROW + 0.16 * sin(along + 0.3 * place.y) + 0.25 * along / PI;
    let peak = 1.0 - abs(sin(0.75 * along + 2.2 * round(rows)));
    let lane = smoothstep(1.5, 6.5, abs(place.y - params.landing.z));
    let between = smoothstep(0.5, 0.3, abs(rows - round(rows)));
    let height = params.swell * lane * (0.45 + 0.85 * peak * between);
    let still = Sea(0.0, vec2f(0.0), 0.0, -1.0);
    return with_wave(still, rows, vec2f(0.0, 1.0 / ROW), height, min(0.86, 2.0 * height));
}

fn sea_at(place: vec2f, params: Params) -> Sea {
    let beat = fract(params.rate);
    var sea = swell_at(place, params);
    sea = with_landing(sea, place, beat, params);
    sea = with_landing(sea, place, beat + 1.0, params);
    sea = with_landing(sea, place, beat + 2.0, params);
    sea = with_landing(sea, place, beat + 3.0, params);
    return with_touch(sea, place, params);
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    // Far off, the cells are too large to carry a wave.
    let carried = 1.0 - smoothstep(34.0, 50.0, length(vertex.position.xz));
    var out = vertex;
    out.position.y += sea_at(vertex.position.xz, params).height * carried;
    out.normal = vertex.normal;
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let sea = sea_at(surface.local.xz, params);
    var out = surface;
    out.local = vec3f(surface.local.x + params.stride * params.rate, sea.height, surface.local.z);
    out.uv = sea.slope;
    out.roughness = sea.crest;
    out.metallic = sea.band;
    return out;
}
