//! A dissolve in the order that one scene's objects give with their `mask` material.
//!
//! Each pixel turns as progress passes its mask value, 0 first. The mask is live: it moves with
//! the objects.

import package::lib::front::{ahead_of_front, draw_edge, draw_ink, ink_tap, spread_from, turned};

struct Params {
    /// Whose mask to follow: the incoming or the outgoing scene's.
    side: u32, // = "to" one_of("to", "from")
    /// The range of mask values that are turning at once.
    softness: f32, // = 0.1 range(0, 1)
    /// The share of the order that comes from the distance to `center` instead of the mask.
    spread: f32, // = 0 range(0, 1)
    /// The point on screen that it spreads from.
    center: vec2f, // = [0.5, 0.5] range(0, 1) screen
    /// The shape that it spreads in.
    shape: u32, // = "circle" one_of("circle", "diamond")
    /// Colour of a glowing line where the scenes meet; alpha 0 draws none.
    edge: vec4f, // = "#ffffff00"
    /// The range of mask values that the line covers.
    edge_width: f32, // = 0.01 range(0, 0.2)
    /// Colour of a smooth line of even width that also follows silhouettes; alpha 0 draws none.
    /// It replaces `edge`, and wants a `softness` near 0.
    ink: vec4f, // = "#ffffff00"
}

fn ahead_at(uv: vec2f, progress: f32, params: Params) -> f32 {
    let mask = select(to_pixel(uv).mask, from_pixel(uv).mask, params.side == 1u);
    let weights = frame.size * vec2f(1.25, 1.0);
    let to_corner = dot(max(params.center, 1.0 - params.center), weights);
    let diamond = dot(abs(uv - params.center), weights) / to_corner;
    let outwards = select(spread_from(params.center, uv), diamond, params.shape == 1u);
    return ahead_of_front(mix(mask, outwards, params.spread), progress, params.softness);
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
