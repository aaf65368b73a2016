//! The rings of something that bounces round a circle on a level sea. Each landing starts its own,
//! as does the pointer, and they all add up, with a swell that spreads from the circle's middle.
//!
//! It works them out again at each pixel, for `crests`: the height goes in `local.y`, and how much
//! of the pixel the newest rings cover goes in `uv.x`.

import package::lib::lace::{over, undulation};

struct Params {
    /// Landings a second. Ten go once round.
    rate: f32, // = 0.8 range(0, 4) accumulate(10)
    /// Of the circle.
    radius: f32, // = 14 range(0, 50)
    /// Of the first landing, in degrees from +Z towards +X.
    bearing: f32, // = 0 range(-180, 180)
    /// From crest to crest. Rings go three of these between landings.
    wavelength: f32, // = 4 range(0.5, 20)
    /// Of a landing's rings.
    height: f32, // = 0.6 range(0, 2)
    /// Of the swell.
    swell: f32, // = 0.3 range(0, 2)
    /// Of the pointer's rings.
    touch: f32, // = 0.6 range(0, 2)
}

const LANDINGS = 10.0;
/// Turns one landing into the next.
const ONWARD = mat2x2f(0.809017, -0.587785, 0.587785, 0.809017);
/// How many landings still ring.
const REMEMBERED = 3.0;
/// Wavelengths that the pointer's rings reach.
const TOUCH_REACH = 5.0;

struct Sea {
    height: f32,
    slope: vec2f,
    /// How far inside the nearest bright line a point lies, in wavelengths.
    line: f32,
}

fn with_rings(sea: Sea, outward: vec2f, size: f32, waves: f32, params: Params) -> Sea {
    var out = sea;
    out.height += size * undulation(waves);
    out.slope -= outward * size * undulation(waves + 0.25) * TAU / params.wavelength;
    return out;
}

/// Adds the rings of a landing that was `age` landings ago, `offset` away.
fn with_landing(sea: Sea, offset: vec2f, age: f32, params: Params) -> Sea {
    let away = length(offset) + 1e-4;
    let waves = 3.0 * age - away / params.wavelength;
    let left = saturate(0.75 * (REMEMBERED - age));
    let size = params.height * smoothstep(-0.1, 0.3, waves) * left;
    var out = with_rings(sea, offset / away, size, waves, params);
    out.line = max(out.line, 0.1 - 0.035 * age - abs(waves - 0.25));
    return out;
}

fn with_touch(sea: Sea, place: vec2f, params: Params) -> Sea {
    let pointer = frame.pointer;
    let descent = min(pointer.ray_direction.y, -1e-3);
    let center = pointer.ray_origin - pointer.ray_direction * pointer.ray_origin.y / descent;
    let offset = place - center.xz;
    let away = length(offset) + 1e-4;
    let near = saturate(1.0 - away / (TOUCH_REACH * params.wavelength));
    let waves = 2.0 * params.rate - away / params.wavelength;
    var out = with_rings(sea, offset / away, params.touch * near, waves, params);
    out.line = max(out.line, 0.16 * near - 0.08 - abs(fract(waves + 0.25) - 0.5));
    return out;
}

fn sea_at(place: vec2f, params: Params) -> Sea {
    let beat = fract(params.rate);
    let far = length(place) + 1e-4;
    let swell = params.swell * (0.25 + saturate(0.67 * far / params.radius - 1.0));
    let calm = Sea(0.0, vec2f(0.0), -1.0);
    var sea = with_rings(calm, place / far, swell, beat - far / params.wavelength, params);

    let angle = radians(params.bearing) + TAU * floor(params.rate) / LANDINGS;
    let latest = params.radius * vec2f(sin(angle), cos(angle));
    sea = with_landing(sea, place - latest, beat, params);
    sea = with_landing(sea, place - latest * ONWARD, beat + 1.0, params);
    sea = with_landing(sea, place - latest * ONWARD * ONWARD, beat + 2.0, params);

    // A bull's-eye opens under the nearest landing, and closes after it.
    let off_aim = distance(place, select(latest, ONWARD * latest, beat > 0.5)) / params.wavelength;
    let eye = 0.75 * smoothstep(0.2, 0.48, abs(beat - 0.5)) - off_aim;
    let circles = 0.032 - 0.2 * abs(fract(5.0 * off_aim) - 0.5);
    sea.line = max(sea.line, min(eye - 0.01, circles));
    return with_touch(sea, place, params);
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let sea = sea_at(vertex.position.xz, params);
    // Far off, the cells are too large to carry a wave.
    let carried = 1.0 - smoothstep(3.0, 5.0, length(vertex.position.xz) / params.radius);
    var out = vertex;
    out.position.y += sea.height * carried;
    out.normal = normalize(vec3f(-sea.slope.x, 1.0, -sea.slope.y));
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let sea = sea_at(surface.local.xz, params);
    var out = surface;
    out.local.y = sea.height;
    out.uv = vec2f(over(sea.line), 0.0);
    return out;
}
