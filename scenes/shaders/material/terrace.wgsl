//! Spreads a `grid` of size 2 out to the horizon, and lifts it into hills. `fields` paints it.
//!
//! The grid stays fine where the cameras go. It leaves the hills' shadow in `uv`.

import package::lib::land::{ground_at, hill_shadow};

struct Params {
    /// Half the width and length of the fine part.
    fine: vec2f, // = [400, 640] range(10, 2000)
    /// What the coarse part adds to that.
    coarse: f32, // = 2600 range(0, 9000)
    /// The middle of the fine part.
    center: vec2f, // = [0, -260] range(-1000, 1000)
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    // Turned about, so that the rows near the cameras are drawn first.
    let even = -vertex.position.xz;
    let cubed = even * even * even;
    let at = params.center + even * (params.fine + params.coarse * cubed * cubed);
    let height = max(ground_at(at).height, 0.0);

    var out = vertex;
    out.position = vec3f(at.x, height, at.y);
    out.uv = vec2f(hill_shadow(at, height), 0.0);
    return out;
}
