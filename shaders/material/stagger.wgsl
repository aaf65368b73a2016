//! Brings the letters of a solid text in, and takes them out, one after another.
//!
//! It does the same for the paths of a solid SVG, and for instances. Key `enter` from 0 to 1, and
//! later `leave`. They leave in the direction in which they were travelling.

import package::lib::quaternion::{turn_about, turned_by};

struct Params {
    /// At 0 none has come yet, and at 1 all stand in their places.
    enter: f32, // = 1 range(0, 1)
    /// At 1 all have gone.
    leave: f32, // = 0 range(0, 1)
    /// Which moves first.
    order: u32, // = "first" one_of("first", "last", "middle", "random")
    /// The share of them that are moving at once.
    overlap: f32, // = 0.7 range(0, 1)
    /// Where each comes from, in the object's space.
    offset: vec3f, // = [0, -0.6, 0] range(-2, 2)
    /// How it is turned there: degrees about an axis, as a vector along it.
    turn: vec3f, // = [80, 0, 0] range(-180, 180)
    /// Its size there. Above 0 it appears all at once, unless its `alpha_mode` lets it fade.
    scale: f32, // = 0 range(0, 2)
    /// How far it swings past its place before it settles.
    overshoot: f32, // = 0.6 range(0, 2)
}

const LAST = 1u;
const MIDDLE = 2u;
const RANDOM = 3u;
/// The share of its move in which one grows, or shrinks. The rest is seen at full size.
const GROWTH = 0.2;

/// From 0 for the one that moves first, to 1.
fn place_in_line(instance: u32, order: u32) -> f32 {
    let count = max(instance_count(), 1u);
    let along = f32(instance % count) / f32(max(count - 1u, 1u));
    switch order {
        case LAST: { return 1.0 - along; }
        case MIDDLE: { return abs(2.0 * along - 1.0); }
        case RANDOM: { return random(instance, 310u); }
        default: { return along; }
    }
}

/// How much of its own move one has made, when all together have made `progress`.
fn own_share(progress: f32, place: f32, overlap: f32) -> f32 {
    let count = f32(instance_count());
    let at_once = max(overlap * count, 1.0);
    return saturate((progress * (count - 1.0 + at_once) - place * (count - 1.0)) / at_once);
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let place = place_in_line(vertex.instance, params.order);
    let come = own_share(params.enter, place, params.overlap);
    let gone = own_share(params.leave, place, params.overlap);
    // It sets off slowly, so that most of its way is still ahead when it has grown.
    let to_come = 1.0 - come * sqrt(come);
    let swing = 3.0 * params.overshoot;
    let away = to_come * to_come * ((swing + 1.0) * to_come - swing) - gone * gone;
    let nearness = min(come, 1.0 - gone);
    let to_grow = saturate(1.0 - nearness / GROWTH);

    let degrees = length(params.turn);
    let axis = select(vec3f(1.0, 0.0, 0.0), params.turn / max(degrees, 1e-6), degrees > 1e-6);
    let turn = turn_about(axis, radians(degrees) * away);
    let center = instance_center();
    let size = mix(1.0, params.scale, to_grow * to_grow) * f32(nearness > 1e-3);
    let from_center = (vertex.position - center) * size;

    var out = vertex;
    out.position = center + params.offset * away + turned_by(turn, from_center);
    out.normal = turned_by(turn, vertex.normal);
    out.color.a *= smoothstep(0.0, 0.65, nearness);
    return out;
}
