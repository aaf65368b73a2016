//! A last strike burns the picture to white paper, cloud by cloud, from the palest to the darkest.
//! What is solid stays a moment longer, as ink.

import package::lib::color::luminance;

struct Params {
    /// What is left.
    paper: vec3f, // = "#f8fbff"
    /// Of what is about to burn.
    flame: vec3f, // = "#e8ff70"
}

/// What is nearer than this goes last.
const NEAR = 15.0;

fn transition(uv: vec2f, progress: f32, params: Params) -> vec3f {
    let before = from_pixel(uv);
    let heat = sqrt(luminance(before.color)) + 1.7 * progress;
    let scorched = mix(before.color, params.flame, smoothstep(0.7, 1.0, heat) * saturate(8.0 * progress));
    let air = mix(scorched, params.paper, smoothstep(1.0, 1.25, heat));
    let lasts = select(vec2f(0.4, 0.8), vec2f(0.7, 0.95), before.depth < NEAR);
    let solid = mix(before.color, params.paper, smoothstep(lasts.x, lasts.y, progress));
    return mix(select(solid, air, before.sky), to_color(uv), smoothstep(0.92, 1.0, progress));
}
