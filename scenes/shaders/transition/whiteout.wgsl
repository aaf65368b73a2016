//! A last strike burns the picture to white paper. What is solid stays a moment longer, as ink.

import package::lib::color::luminance;

struct Params {
    /// Where the burn starts.
    center: vec2f, // = [0.5, 0.5] range(0, 1) screen
    /// What is left.
    paper: vec3f, // = "#f8fbff"
    /// Of the burning edge.
    flame: vec3f, // = "#e8ff70"
}

const RAYS = 46.0;

fn transition(uv: vec2f, progress: f32, params: Params) -> vec3f {
    let before = from_pixel(uv);
    let offset = (uv - params.center) * frame.size;
    let corner = length(max(params.center, 1.0 - params.center) * frame.size);
    let around = (atan2(offset.y, offset.x + 1e-6) / TAU + 0.5) * RAYS;
    let spike = abs(2.0 * fract(around) - 1.0);
    let jagged = 1.0 + 0.9 * (spike - 1.0) * (0.15 + 0.5 * random(u32(around), 3u));
    let away = length(offset) * jagged / corner;
    let pixel = max(fwidth(away), 1e-5);

    // Sky and cloud go first, then the towers, and what is near goes last.
    let is_air = before.sky || (before.mask < 0.5 && before.depth > 10.0);
    let lag = select(0.45 + 0.15 * saturate(1.0 - before.depth / 30.0), 0.0, is_air);
    let burnt = max(progress - lag, 0.0) / (0.92 - lag);
    let front = 1.05 * burnt;
    let is_bright = smoothstep(0.85, 0.95, luminance(before.color));
    let scorched = mix(params.flame, params.paper, is_bright);
    var color = mix(before.color, scorched, saturate((1.15 * front - away) / pixel));
    color = mix(color, params.paper, saturate((front - away) / pixel));
    return mix(color, to_color(uv), smoothstep(0.92, 1.0, progress));
}
