//! An edge that travels across the picture, with the next scene behind it.

import package::lib::front::{ahead_of_front, draw_edge, turned};
import package::lib::noise::noise;

struct Params {
    /// The way the edge travels.
    direction: u32, // = "up" one_of("up", "down", "left", "right")
    /// Width of the blend, as a share of the way.
    softness: f32, // = 0.05 range(0, 1)
    /// Height of rolling waves in the edge, as a share of the way; 0 is straight.
    waves: f32, // = 0 range(0, 0.5)
    /// How far the edge frays into wisps and grains, like blown sand, as a share of the way.
    spray: f32, // = 0 range(0, 0.5)
    /// Colour of a glowing line where the scenes meet; alpha 0 draws none.
    edge: vec4f, // = "#ffffff00"
    /// Width of that line, as a share of the way.
    edge_width: f32, // = 0.004 range(0, 0.1)
}

fn transition(uv: vec2f, progress: f32, params: Params) -> vec3f {
    // x runs along the edge, and y the way it travels.
    let p = select(uv, uv.yx, params.direction >= 2u);
    let way = select(p.y, 1.0 - p.y, params.direction % 2u == 0u);
    let long_wave = sin(5.0 * p.x - 4.0 * progress);
    let short_wave = sin(13.0 * p.x + 5.0 * progress);
    let swell = 0.5 + 0.35 * long_wave + 0.15 * short_wave;
    var place = mix(way, swell, params.waves);
    if params.spray > 0.0 {
        let blown = vec2f(p.x - 0.8 * progress + 1.0, place - progress + 1.0);
        let streaks = noise(vec3f(5.0 * blown.x, 70.0 * blown.y - 9.0 * blown.x, 0.0));
        let wisp = saturate(0.5 + 0.8 * streaks);
        let grain = vec2u(vec2f(blown.x, way) * 640.0);
        let speck = pow(random(grain.x, grain.y) + 1e-6, 4.0);
        place = mix(place, 1.0 - wisp * (0.3 + 0.7 * speck), params.spray);
    }
    let ahead = ahead_of_front(place, progress, params.softness);
    let color = mix(from_color(uv), to_color(uv), turned(ahead, params.softness));
    return draw_edge(color, ahead, progress, params.edge, params.edge_width);
}
