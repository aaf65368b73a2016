//! Makes the instances of a fish circle the origin, each at its own radius, and dapples them.
//!
//! The mesh has its nose at the origin, and its tail at z = -1.

import package::lib::noise::noise;

struct Params {
    /// Of the narrowest circle and the widest.
    radii: vec2f, // = [0.6, 1.2] range(0, 5)
    /// From nose to tail.
    size: f32, // = 0.55 range(0.1, 2)
    /// Laps a second.
    speed: f32, // = 0.05 range(0, 0.5) accumulate(1)
    /// Of the dapples.
    color: vec3f, // = "#ff6a48"
}

const STROKES_A_LAP = 22.0;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let share = f32(vertex.instance) / f32(instance_count());
    let body = vertex.position * params.size * (0.8 + 0.4 * random(vertex.instance, 1u));
    let circle = mix(params.radii.x, params.radii.y, fract(f32(vertex.instance) * 0.618));
    let angle = TAU * (params.speed + share) + body.z / max(circle, 1e-3);
    let beat = sin(TAU * (STROKES_A_LAP * params.speed + 3.0 * share) + 5.0 * vertex.position.z);
    let radius = circle - body.x + 0.1 * body.z * beat + 0.1 * sin(2.0 * angle + 9.0 * share);
    var out = vertex;
    out.position = vec3f(radius * sin(angle), body.y - 0.1 * share, radius * cos(angle));
    out.normal = vec3f(0.0, 1.0, 0.0);
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let round_body = cos(TAU * surface.mesh_uv.x);
    let dapple = noise(vec3f(0.5 * round_body, 3.0 * surface.mesh_uv.y, f32(surface.instance)));
    var out = surface;
    out.color = mix(out.color, params.color, saturate(0.5 + dapple / max(fwidth(dapple), 1e-4)));
    return out;
}
