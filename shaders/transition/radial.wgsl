//! The next scene spreads over the outgoing scene's surfaces from a point in the world.
//!
//! The front reaches `radius` at 70% of the transition and the furthest surface at 80%. It then
//! crosses the sky.

import package::lib::front::{ahead_of_front, draw_edge, spread_from, turned};

struct Params {
    /// Where it starts, in the outgoing scene.
    center: vec3f, // = [0, 0, 0]
    /// How far it spreads at a steady pace, in scene units.
    radius: f32, // = 10 range(0.1, 100)
    /// Width of the blend, as a share of the transition.
    softness: f32, // = 0.03 range(0, 1)
    /// Colour of a glowing line where the scenes meet; alpha 0 draws none.
    edge: vec4f, // = "#ffffff00"
    /// Width of that line, as a share of the transition.
    edge_width: f32, // = 0.005 range(0, 0.1)
}

fn transition(uv: vec2f, progress: f32, params: Params) -> vec3f {
    let before = from_pixel(uv);
    let reach = distance(before.position, params.center) / max(params.radius, 1e-6);
    let on_surface = select(0.8 - 0.1 / reach, 0.7 * reach, reach < 1.0);
    let on_screen = project(from_camera, params.center);
    let in_sky = 0.8 + 0.2 * spread_from(select(vec2f(0.5, 1.0), saturate(on_screen.xy), on_screen.z > 0.0), uv);
    let ahead = ahead_of_front(select(on_surface, in_sky, before.sky), progress, params.softness);
    let color = mix(before.color, to_color(uv), turned(ahead, params.softness));
    return draw_edge(color, ahead, progress, params.edge, params.edge_width);
}
