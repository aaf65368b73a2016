//! Motes weave an open hand, palm up, whose arm frays into strands that lead back to a root.
//!
//! The hand is a set of tapered bones. A mote keeps to one thread of one bone, and runs along it.

import package::lib::quaternion::{turn_about, turned_by};
import package::lib::random::random_in_cloud;

struct Params {
    /// Where the arm grows from.
    root: vec3f, // = [1, 0, 0]
    /// The middle of what the hand holds. Its fingers point along -X.
    held: vec3f, // = [0, 0, 0]
    /// Its size, where 1 is a human hand.
    scale: f32, // = 2 range(0, 10)
    /// The size of a mote. From afar they must be larger, for the hand to stay solid.
    grain: f32, // = 0.0025 range(0, 0.02)
    /// From a cupped hand at 0 to a flat one at 1.
    open: f32, // = 1 range(0, 1)
    /// From 0 to 1 as it comes undone and is sucked into what it holds.
    sucked: f32, // = 0 range(0, 1)
    /// Times that a mote runs the length of its bone each second.
    flow: f32, // = 0.4 range(0, 2) accumulate(1)
    /// Of the faces that turn up.
    lit: vec3f, // = "#ffd9a0"
    /// Of those that turn aside.
    half_tone: vec3f, // = "#ff7eb3"
    /// Of the rest, and of the edges.
    shade: vec3f, // = "#5b4bc4"
}

/// The hand's space runs along the fingers (x), out of the palm (y) and towards the thumb (z).
const HELD = vec3f(0.118, 0.046, 0.0);
const THREADS = 26.0;
const THUMB = 4u;

/// A point on the middle line of a digit (xyz) and its radius there (w). The palm is the first 1
/// of `along`, and three joints follow.
fn digit_point(digit: u32, along: f32, open: f32) -> vec4f {
    let n = f32(digit);
    let is_thumb = digit == THUMB;
    let wrist = vec3f(0.0, 0.0, select(0.0075 * (n - 1.5), 0.01, is_thumb));
    let finger_knuckle = vec3f(0.09 - 0.004 * (n - 1.8) * (n - 1.8), -0.003, 0.021 * (n - 1.5));
    let knuckle = select(finger_knuckle, vec3f(0.04, 0.006, 0.042), is_thumb);
    let joint = select(0.033 - 0.0022 * (n - 1.9) * (n - 1.9), 0.021, is_thumb);
    let fan = select(0.2 * (n - 1.5) * (0.3 + 0.7 * open), 0.25 + 0.6 * open, is_thumb);
    let curl = mix(0.8, 0.17, smoothstep(0.0, 0.6, open - 0.1 * (4.0 - n)));
    var point = mix(wrist, knuckle, min(along, 1.0));
    for (var k = 1.0; k < 4.0; k += 1.0) {
        let bend = curl * (k - 0.7);
        let heading = vec3f(cos(bend) * cos(fan), sin(bend), cos(bend) * sin(fan));
        point += heading * joint * (1.3 - 0.15 * k) * saturate(along - k);
    }
    let stout = 0.0098 + 0.0075 * smoothstep(1.3, 0.4, along) - 0.0007 * along;
    let tip = saturate((along - 3.65) / 0.35);
    return vec4f(point, stout * select(1.0, 1.15, is_thumb) * sqrt(1.0 - tip * tip));
}

/// Turns the hand's space to the world's, with the palm tipped towards +Z.
fn to_world(v: vec3f) -> vec3f {
    return turned_by(turn_about(vec3f(1.0, 0.0, 0.0), 0.7), v * vec3f(-1.0, 1.0, -1.0));
}

/// A point on the middle line of the arm, from the wrist at 0 to the root at 1.
fn arm_point(along: f32, params: Params) -> vec3f {
    let wrist = params.held - to_world(HELD) * params.scale;
    return mix(wrist, params.root, along) - vec3f(0.0, 0.16 * sin(PI * along), 0.0);
}

fn constrain(particle: Particle, params: Params) -> Particle {
    var out = particle;
    let id = out.id;
    let bone = id % 7u;
    let is_arm = bone > THUMB;
    let thread = floor(random(id, 300u) * THREADS);
    let along = fract(random(id, 301u) + params.flow);
    let across = random(id, 302u);

    // Threads lie edge to edge in the hand, and draw apart up the arm.
    let up_arm = f32(is_arm) * along * along;
    let frayed = smoothstep(0.02, 0.16, up_arm);
    let angle = TAU * (thread + across * (1.0 - 0.9 * frayed)) / THREADS + 7.0 * up_arm;
    let digit = digit_point(min(bone, THUMB), 4.0 * along, params.open);
    let ahead = digit.xyz - digit_point(min(bone, THUMB), 4.0 * along - 0.3, params.open).xyz;
    let heading = select(normalize(ahead), vec3f(1.0, 0.0, 0.0), is_arm);
    let up = normalize(cross(vec3f(0.0, 0.0, 1.0), heading));
    let side = cross(heading, up) * select(1.0, 1.4, is_arm);
    let normal = to_world(up * cos(angle) + side * sin(angle));
    let on_hand = params.held + (to_world(digit.xyz - HELD) + normal * digit.w) * params.scale;
    let on_arm = arm_point(up_arm, params) + normal * params.scale * (0.018 + 0.1 * up_arm);
    var place = select(on_hand, on_arm, is_arm);

    let is_loose = random(id, 303u) < 0.01;
    place += f32(is_loose) * params.scale * 0.1 * out.age * (random_in_cloud(id, 304u) + normal);
    let drawn_in = saturate(1.7 * params.sucked - 0.7 * random(u32(thread) + 32u * bone, 308u));
    let wound = turned_by(turn_about(vec3f(0.0, 0.0, 1.0), 5.0 * drawn_in), place - params.held);
    out.position = params.held + wound * (1.0 - drawn_in);

    let streak = 0.4 * random(u32(thread), 309u);
    let light = dot(normal, vec3f(-0.25, 0.9, 0.35)) + streak - 0.4 * frayed;
    let is_edge = normal.z < 0.3 && along > 0.24 && !is_arm;
    var color = select(params.half_tone, params.lit, light > 0.85 || is_loose);
    color = select(color, params.shade, (light < 0.05 || is_edge) && !is_loose);
    out.color = vec4f(color, 1.0);
    out.size = params.grain * saturate(params.scale);
    return out;
}
