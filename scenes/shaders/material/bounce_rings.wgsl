//! The rings of something that bounces round a circle on a level sea. Each landing starts its own,
//! as does each pointer, and they all add up, with a swell that spreads from the circle's middle.
//!
//! It works them out again at each pixel, for `crests`: the height goes in `local.y`, and how much
//! of the pixel the newest rings cover goes in `uv.x`.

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
    /// Of a pointer's rings.
    touch: f32, // = 0.6 range(0, 2)
}

const LANDINGS = 10.0;
/// How many landings still ring.
const REMEMBERED = 3;
/// Wavelengths that a pointer's rings reach.
const TOUCH_REACH = 5.0;

struct Sea {
    height: f32,
    slope: vec2f,
    /// How far inside the nearest bright line a point lies, in scene units.
    line: f32,
}

fn with_rings(sea: Sea, outward: vec2f, size: f32, waves: f32, params: Params) -> Sea {
    var out = sea;
    out.height += size * sin(TAU * waves);
    out.slope -= outward * size * cos(TAU * waves) * TAU / params.wavelength;
    return out;
}

fn sea_at(place: vec2f, params: Params) -> Sea {
    let beat = fract(params.rate);
    let far = length(place) + 1e-4;
    let swell = params.swell * (0.25 + smoothstep(1.5, 3.0, far / params.radius));
    let swell_waves = beat - far / params.wavelength;
    var sea = with_rings(Sea(0.0, vec2f(0.0), -1e3), place / far, swell, swell_waves, params);

    for (var back = 0; back < REMEMBERED; back++) {
        let age = beat + f32(back);
        let angle = radians(params.bearing) + TAU * (floor(params.rate) - f32(back)) / LANDINGS;
        let offset = place - params.radius * vec2f(sin(angle), cos(angle));
        let away = length(offset) + 1e-4;
        let waves = 3.0 * age - away / params.wavelength;
        let left = 1.0 - smoothstep(0.55, 1.0, age / f32(REMEMBERED));
        let size = params.height * smoothstep(-0.1, 0.3, waves) * left;
        sea = with_rings(sea, offset / away, size, waves, params);
        let half_width = 0.1 - 0.035 * age;
        sea.line = max(sea.line, (half_width - abs(waves - 0.25)) * params.wavelength);
    }

    // A spot swells under the nearest landing, and shrinks after it.
    let next = radians(params.bearing) + TAU * round(params.rate) / LANDINGS;
    let spot = 0.7 * params.wavelength * (1.0 - smoothstep(0.02, 0.3, abs(params.rate - round(params.rate))));
    sea.line = max(sea.line, spot - 0.1 - distance(place, params.radius * vec2f(sin(next), cos(next))));

    for (var index = 0u; index < max(frame.pointer_count, 1u); index++) {
        let pointer = frame.pointers[index];
        let descent = min(pointer.ray_direction.y, -1e-3);
        let center = pointer.ray_origin - pointer.ray_direction * pointer.ray_origin.y / descent;
        let offset = place - center.xz;
        let away = length(offset) + 1e-4;
        let near = saturate(1.0 - away / (TOUCH_REACH * params.wavelength));
        let waves = 2.0 * beat - away / params.wavelength;
        sea = with_rings(sea, offset / away, params.touch * near, waves, params);
        let off_crest = abs(fract(waves + 0.25) - 0.5);
        sea.line = max(sea.line, (0.16 * near - 0.08 - off_crest) * params.wavelength);
    }
    return sea;
}

fn normal_of(sea: Sea) -> vec3f {
    return normalize(vec3f(-sea.slope.x, 1.0, -sea.slope.y));
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let sea = sea_at(vertex.position.xz, params);
    // Far off, the cells are too large to carry a wave.
    let carried = 1.0 - smoothstep(3.0, 5.0, length(vertex.position.xz) / params.radius);
    var out = vertex;
    out.position.y += sea.height * carried;
    out.normal = normal_of(sea);
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let sea = sea_at(surface.local.xz, params);
    let pixel = max(length(vec2f(dpdx(sea.line), dpdy(sea.line))), 1e-4);
    var out = surface;
    out.local.y = sea.height;
    out.normal = normal_of(sea);
    out.uv = vec2f(saturate(sea.line / pixel + 0.5), 0.0);
    return out;
}
