//! Stands each instance of a long `grid` on the horizon as a ring of peaks, one behind another.
//! Each is one flat ink, which fades into the mist at its foot.

import package::lib::land::{RANGES, skyline};

struct Params {
    /// Of the nearest ring's summits.
    near: vec3f, // = "#0c7088"
    /// Of the third ring's.
    far: vec3f, // = "#88c4d0"
    /// At their feet.
    mist: vec3f, // = "#f8f8d0"
}

/// What each ring adds to the radius, and to the height on screen.
const FURTHER = 0.4;
const TALLER = 0.08;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let ring = f32(vertex.instance);
    let radius = RANGES.z * (1.0 + FURTHER * ring);
    let at = RANGES.xy + radius * vec2f(sin(TAU * vertex.uv.x), cos(TAU * vertex.uv.x));
    let height = vertex.uv.y * (skyline(vertex.uv.x, ring) + 0.016 * ring);

    var out = vertex;
    out.position = vec3f(at.x, radius * height * (1.0 + TALLER * ring), at.y);
    out.uv = vec2f(0.5 * ring, height - 0.012 * ring);
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let ink = mix(params.near, params.far, surface.uv.x);
    let misty = 1.0 - smoothstep(-0.012, 0.05, surface.uv.y);

    var out = surface;
    out.color = mix(ink, params.mist, misty * misty);
    out.unlit = true;
    return out;
}
