//! The colour of deep water, which depends on how far up one looks.

import package::lib::color::mix_evenly;

/// Along a unit direction: `below` under foot, `level` just over the horizon, `above` overhead.
fn water_color(direction: vec3f, below: vec3f, level: vec3f, above: vec3f) -> vec3f {
    let lower = mix_evenly(below, level, smoothstep(-0.5, 0.1, direction.y));
    return mix_evenly(lower, above, smoothstep(0.2, 0.62, direction.y));
}
