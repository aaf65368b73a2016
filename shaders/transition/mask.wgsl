//! A dissolve in the order that one scene's objects give with their `mask` material.
//!
//! Each pixel turns as progress passes its mask value, 0 first. The mask is live: it moves with
//! the objects.

import package::lib::front::{ahead_of_front, draw_edge, spread_from, turned};

struct Params {
    /// Whose mask to follow: the incoming or the outgoing scene's.
    side: u32, // = "to" one_of("to", "from")
    /// The range of mask values that are turning at once.
    softness: f32, // = 0.1 range(0, 1)
    /// The share of the order that comes from the distance to `center` instead of the mask.
    spread: f32, // = 0 range(0, 1)
    /// The point on screen that it spreads from.
    center: vec2f, // = [0.5, 0.5] range(0, 1)
    /// Colour of a glowing line where the scenes meet; alpha 0 draws none.
    edge: vec4f, // = "#ffffff00"
    /// The range of mask values that the line covers.
    edge_width: f32, // = 0.01 range(0, 0.2)
}

fn transition(uv: vec2f, progress: f32, params: Params) -> vec3f {
    let before = from_pixel(uv);
    let after = to_pixel(uv);
    let place = mix(select(after.mask, before.mask, params.side == 1u), spread_from(params.center, uv), params.spread);
    let ahead = ahead_of_front(place, progress, params.softness);
    let color = mix(before.color, after.color, turned(ahead, params.softness));
    return draw_edge(color, ahead, progress, params.edge, params.edge_width);
}
