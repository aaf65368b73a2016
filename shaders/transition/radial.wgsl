//! The next scene spreads over the outgoing scene's surfaces from a point in the world.
//!
//! The front reaches `radius` at 70% of the transition and the furthest surface at 80%. It then
//! crosses the sky.

import package::lib::front::{ahead_of_front, draw_edge, draw_ink, ink_tap, spread_from, turned};

struct Params {
    /// Where it starts, in the outgoing scene.
    center: vec3f, // = [0, 0, 0]
    /// How far it spreads at a steady pace, in scene units.
    radius: f32, // = 10 range(0.1, 100)
    /// Spreads over the level plane through `center` instead, as one ring that ignores what stands
    /// in it.
    level: bool, // = false
    /// The share of the order that comes from the distance to `center` on screen,
    /// which rounds the front.
    spread: f32, // = 0 range(0, 1)
    /// Width of the blend, as a share of the transition.
    softness: f32, // = 0.03 range(0, 1)
    /// Colour of a glowing line where the scenes meet; alpha 0 draws none.
    edge: vec4f, // = "#ffffff00"
    /// Width of that line, as a share of the transition.
    edge_width: f32, // = 0.005 range(0, 0.1)
    /// Colour of a smooth line of even width that also follows silhouettes; alpha 0 draws none.
    /// It replaces `edge`, and wants a `softness` near 0.
    ink: vec4f, // = "#ffffff00"
}

fn ahead_at(uv: vec2f, progress: f32, params: Params) -> f32 {
    let center = project(from_camera, params.center);
    let on_screen = spread_from(select(vec2f(0.5, 1.0), saturate(center.xy), center.z > 0.0), uv);
    let radius = max(params.radius, 1e-6);
    var place: f32;
    if params.level {
        let ray = camera_ray(from_camera, uv);
        let rise = params.center.y - ray.origin.y;
        let on_level = ray.origin + ray.direction * rise / ray.direction.y;
        let reach = distance(on_level, params.center) / radius;
        // The ring slows smoothly, so that it has no corners where it meets the sky.
        let on_ring = 0.8 * tanh(min(1.354 * reach, 8.0));
        place = select(0.8 + 0.2 * abs(ray.direction.y), on_ring, rise * ray.direction.y > 0.0);
    } else {
        let before = from_pixel(uv);
        let reach = distance(before.position, params.center) / radius;
        let on_surface = select(0.8 - 0.1 / reach, 0.7 * reach, reach < 1.0);
        place = select(on_surface, 0.8 + 0.2 * on_screen, before.sky);
    }
    return ahead_of_front(mix(place, on_screen, params.spread), progress, params.softness);
}

/// For the ink: how much of four pixels has turned.
fn draft(uv: vec2f, progress: f32, params: Params) -> vec3f {
    var share = 0.0;
    for (var i = 0u; i < 4u && params.ink.a > 0.0; i++) {
        share += 0.25 * turned(ahead_at(uv + ink_tap(i), progress, params), params.softness);
    }
    return vec3f(share);
}

fn transition(uv: vec2f, progress: f32, params: Params) -> vec3f {
    if params.ink.a > 0.0 {
        return draw_ink(uv, progress, params.ink);
    }
    let ahead = ahead_at(uv, progress, params);
    let color = mix(from_color(uv), to_color(uv), turned(ahead, params.softness));
    return draw_edge(color, ahead, progress, params.edge, params.edge_width);
}
