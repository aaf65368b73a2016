//! Turns each instance of a gear about its Y axis, in ticks of half a tooth.

import package::lib::quaternion::{turn_about, turned_by};

struct Params {
    /// Ticks a second.
    rate: f32, // = 2 range(0, 10) accumulate(360)
    /// How many it has. They must divide 180.
    teeth: f32, // = 12 range(4, 180)
    /// The first so many instances turn anticlockwise, and the rest the other way.
    forwards: u32, // = 1 range(0, 20)
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    // Each tick leaps ahead, overshoots a little and settles.
    let left = 1.0 - saturate(2.2 * fract(params.rate));
    let ticks = floor(params.rate) + 1.0 - left * left * (2.7 * left - 1.7);
    let angle = select(-PI, PI, vertex.instance < params.forwards) * ticks / params.teeth;
    let turn = turn_about(vec3f(0.0, 1.0, 0.0), angle);
    var out = vertex;
    out.position = turned_by(turn, vertex.position);
    out.normal = turned_by(turn, vertex.normal);
    return out;
}
