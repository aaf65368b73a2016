//! Rings that spread from a point. Several in one stack add up and interfere.
//!
//! y += amplitude · cos(frequency · d − speed · time), with d the XZ distance from `center` in the
//! object's space. The normal comes from the derivative, and is level at d = 0.

import package::lib::normal::raise_normal;

struct Params {
    /// Height of a crest.
    amplitude: f32, // = 0.05 range(0, 1)
    /// Radians in one unit of distance.
    frequency: f32, // = 20 range(0, 60)
    /// Radians a second.
    speed: f32, // = 3 range(-20, 20) accumulate(6.283185307179586)
    /// The source's x and z.
    center: vec2f, // = [0, 0] range(-5, 5)
    /// The height is divided by 1 + falloff · d.
    falloff: f32, // = 0 range(0, 5)
    /// The rings die out over the last wavelength before this distance. Key it to start a source.
    reach: f32, // = 1000000 range(0, 50)
    /// Also works out `local.y` and the normal at every pixel, for smooth contours on a level mesh
    /// that is not turned. Give the first wave in a stack `replace`, and the others `add`.
    per_pixel: u32, // = "off" one_of("off", "replace", "add")
}

const OFF = 0u;
const REPLACE = 1u;

/// The height at an x and z (in x), and its slope along each (in y and z).
fn rings(place: vec2f, params: Params) -> vec3f {
    let offset = place - params.center;
    let d = length(offset);
    let phase = params.frequency * d - params.speed;

    let per_wavelength = max(abs(params.frequency), 0.01) / TAU;
    let inside = saturate((params.reach - d) * per_wavelength);
    let front = inside * inside * (3.0 - 2.0 * inside);
    let decay = 1.0 / (1.0 + params.falloff * d);
    let size = params.amplitude * decay * front;
    let from_front = params.amplitude * 6.0 * inside * (1.0 - inside) * per_wavelength;
    let size_slope = -decay * (params.falloff * size + from_front);
    let slope = size_slope * cos(phase) - size * params.frequency * sin(phase);
    return vec3f(size * cos(phase), offset * (slope / max(d, 1e-5)));
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let wave = rings(vertex.position.xz, params);
    var out = vertex;
    out.position.y += wave.x;
    out.normal = raise_normal(vertex.normal, wave.yz);
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    var out = surface;
    if params.per_pixel != OFF {
        let wave = rings(surface.local.xz, params);
        let first = params.per_pixel == REPLACE;
        out.local.y = select(surface.local.y, 0.0, first) + wave.x;
        out.normal = raise_normal(select(surface.normal, vec3f(0.0, 1.0, 0.0), first), wave.yz);
    }
    return out;
}
