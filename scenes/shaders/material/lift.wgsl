//! Raises fallen leaves into a little whirlwind under the pointer, in any shot.
//!
//! Each instance is a level card. Scatter it with `turn = 0`.

import package::lib::quaternion::{turn_about, turned_by};
import package::lib::random::random_direction;

struct Params {
    /// How far to each side of the pointer it reaches, in heights of the picture.
    reach: f32, // = 0.2 range(0.02, 1)
    /// The highest that a leaf rises.
    height: f32, // = 2.6 range(0, 10)
    /// Turns a second.
    speed: f32, // = 0.55 range(0, 3) accumulate(1)
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let root = vertex.world_from_object[3].xyz;
    let seen = project(frame.camera, root + vec3f(0.0, 0.3, 0.0));
    let miss = (seen.x - frame.pointer.uv.x) * frame.size.x / (frame.framed_size.y * params.reach);
    let pull = exp(-min(miss * miss, 30.0)) * smoothstep(1.5, 3.0, seen.z);
    let pointed = unproject(frame.camera, frame.pointer.uv, seen.z);

    let share = random(vertex.instance, 11u);
    let angle = TAU * (params.speed + random(vertex.instance, 12u));
    let top = min(max(pointed.y + 0.4, 0.7), params.height);
    let swirl = vec3f(cos(angle), 0.0, sin(angle)) * 0.3 * share + vec3f(0.0, share * top, 0.0);
    let inward = 0.6 * (pointed - root) * vec3f(1.0, 0.0, 1.0);

    let lying = turn_about(vec3f(0.0, 1.0, 0.0), TAU * random(vertex.instance, 13u));
    let tumble = turn_about(random_direction(vertex.instance, 14u), pull * (1.5 + sin(angle)));
    let scale = length(vertex.world_from_object[0].xyz);
    var out = vertex;
    out.position = turned_by(tumble, turned_by(lying, vertex.position));
    out.position += pull * (swirl + inward) / scale;
    out.normal = vec3f(0.0, 0.999, 0.0);
    return out;
}
