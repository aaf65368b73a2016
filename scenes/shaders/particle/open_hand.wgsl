//! Motes weave an open hand, palm up, whose arm frays into strands that lead back to a root.
//!
//! The hand is a set of tapered bones. A mote keeps to one thread of one bone, and runs along it.
//! It comes from wherever earlier modules have put it.

import package::lib::quaternion::{turn_about, turned_by};
import package::lib::random::random_in_cloud;

struct Params {
    /// Where the arm grows from.
    root: vec3f, // = [1, 0, 0]
    /// What it balances on its middle finger, which points along -X.
    held: vec3f, // = [0, 0, 0]
    /// Its size, where 1 is a human hand.
    scale: f32, // = 2 range(0, 40)
    /// The size of a mote. From afar they must be larger, for the hand to stay solid.
    grain: f32, // = 0.0025 range(0, 0.05)
    /// From a cupped hand at 0 to a flat one at 1.
    open: f32, // = 1 range(0, 1)
    /// From 0 to 1 as the motes fly to their threads.
    woven: f32, // = 1 range(0, 1)
    /// Times that a mote runs the length of its bone each second.
    flow: f32, // = 0.4 range(0, 2) accumulate(1)
    /// Of the faces that turn up.
    lit: vec3f, // = "#ffd9a0"
    /// Of those that turn aside.
    half_tone: vec3f, // = "#ff7eb3"
    /// Of the rest.
    shade: vec3f, // = "#5b4bc4"
    /// Of the seed's glyph, in its palm.
    alight: vec3f, // = "#8ff5e0"
}

/// The hand's space runs along the fingers (x), out of the palm (y) and towards the thumb (z).
const HELD = vec3f(0.194, 0.022, 0.017);
const ARCS_MIDDLE = vec3f(0.8, 3.0, 0.3);
const THREADS = 15.0;
const THUMB = 4u;

/// A point on the middle line of a digit (xyz) and its radius there (w). The palm is the first 1
/// of `along`, and three joints follow.
fn digit_point(digit: u32, along: f32, open: f32) -> vec4f {
    let n = f32(digit);
    let is_thumb = digit == THUMB;
    let wrist = vec3f(0.0, 0.0, select(0.0095 * (n - 1.5), 0.014, is_thumb));
    let finger_knuckle = vec3f(0.09 - 0.004 * (n - 1.8) * (n - 1.8), -0.003, 0.021 * (n - 1.5));
    let knuckle = select(finger_knuckle, vec3f(0.036, 0.004, 0.038), is_thumb);
    let joint = select(0.033 - 0.0022 * (n - 1.9) * (n - 1.9), 0.021, is_thumb);
    let fan = select(0.15 * (n - 1.5) * (0.3 + 0.7 * open), 0.25 + 0.6 * open, is_thumb);
    let at_rest = select(0.13 + 0.13 * abs(n - 2.0), 0.15, is_thumb);
    let curl = mix(0.7, at_rest, smoothstep(0.0, 0.6, open - 0.1 * (4.0 - n)));
    var point = mix(wrist, knuckle, min(along, 1.0));
    for (var k = 1.0; k < 4.0; k += 1.0) {
        let bend = curl * (k - 0.7);
        let heading = vec3f(cos(bend) * cos(fan), sin(bend), cos(bend) * sin(fan));
        point += heading * joint * (1.3 - 0.15 * k) * saturate(along - k);
    }
    let stout = 0.0122 + 0.002 * (1.0 - smoothstep(0.4, 1.3, along)) - 0.0014 * along;
    let tip = saturate((along - 3.7) / 0.3);
    return vec4f(point, stout * select(1.0, 1.15, is_thumb) * sqrt(1.0 - tip * tip));
}

/// Turns the hand's space to the world's, with the palm tipped towards +Z and the fingers up.
fn to_world(v: vec3f) -> vec3f {
    let tipped = turned_by(turn_about(vec3f(1.0, 0.0, 0.0), 0.85), v * vec3f(-1.0, 1.0, -1.0));
    return turned_by(turn_about(vec3f(0.0, 0.0, 1.0), -0.08), tipped);
}

/// A point on the middle line of the arm, from the wrist at 0 to the root at 1.
fn arm_point(along: f32, params: Params) -> vec3f {
    let wrist = params.held - to_world(HELD) * params.scale;
    let sag = along * (0.3 + 0.7 * along);
    return mix(wrist, params.root, vec3f(along - 0.03, sag, sag));
}

fn constrain(particle: Particle, params: Params) -> Particle {
    if params.woven <= 0.0 {
        return particle;
    }
    var out = particle;
    let id = out.id;
    let bone = id % 13u / 2u;
    let is_arm = bone > THUMB;
    let thread = floor(random(id, 300u) * THREADS);
    let along = fract(random(id, 301u) + params.flow);
    let across = random(id, 302u);

    // Threads cover the side that is seen, and draw apart up the arm.
    let up_arm = f32(is_arm) * along * along;
    let frayed = smoothstep(0.02, 0.25, up_arm);
    let angle = 4.0 * (thread + 0.6 * across * (1.0 - frayed)) / THREADS - 1.2 + 0.8 * up_arm;
    let digit = digit_point(min(bone, THUMB), 4.0 * along, params.open);
    let ahead = digit.xyz - digit_point(min(bone, THUMB), 4.0 * along - 0.3, params.open).xyz;
    let heading = select(normalize(ahead), vec3f(1.0, 0.0, 0.0), is_arm);
    let up = normalize(cross(vec3f(0.0, 0.0, 1.0), heading));
    let side = cross(up, heading) * select(1.0, 1.55, is_arm);
    let spoke = up * cos(angle) + side * sin(angle);
    let normal = to_world(spoke);
    let in_hand = digit.xyz + spoke * digit.w;
    let on_hand = params.held + to_world(in_hand - HELD) * params.scale;
    let on_arm = arm_point(up_arm, params) + normal * params.scale * (0.018 + 0.06 * up_arm);
    var place = select(on_hand, on_arm, is_arm);

    let is_loose = random(id, 303u) < 0.02;
    place += f32(is_loose) * params.scale * 0.1 * out.age * (random_in_cloud(id, 304u) + normal);

    // The highest motes leave first, and string out along arcs over the hand.
    let turn = 0.33 * saturate(1.0 - out.position.y / 6.0) + 0.27 * along * f32(!is_arm);
    let drawn = saturate((params.woven - turn) / 0.4);
    let swept = 2.5 - 3.3 * drawn;
    let arc = ARCS_MIDDLE + (1.3 + 0.15 * thread) * vec3f(1.2 * cos(swept), sin(swept), 0.0);
    let flying = mix(out.position, arc, smoothstep(0.0, 0.1, drawn));
    out.position = mix(flying, place, smoothstep(0.92, 1.0, drawn));

    let streak = 0.4 * random(u32(thread) + 32u * bone, 309u);
    // The palm is shaded as one hollow, and the pearl lights the fingers.
    let in_palm = f32(!is_arm) * (1.0 - smoothstep(0.24, 0.34, along));
    let from_palm = in_hand.xz - vec2f(0.052, 0.0);
    let hollow = 22.0 * length(from_palm) + 6.0 * from_palm.y - 0.35;
    let rounded = dot(normal, vec3f(-0.25, 0.9, 0.35)) + 0.3 * select(along, -along, is_arm);
    let light = mix(rounded, hollow, in_palm) + streak - 0.2;
    var color = select(params.half_tone, params.lit, light > 0.8);
    color = select(color, params.shade, light < 0.2);
    let diamond = abs(from_palm.x) + 1.25 * abs(from_palm.y);
    let is_seed = !is_arm && (abs(diamond - 0.018) < 0.0025 || diamond < 0.005);
    color = select(color, params.alight, is_seed);
    out.color = mix(out.color, vec4f(color, 1.0), saturate(4.0 * drawn));
    out.size = mix(out.size, params.grain, drawn);
    return out;
}
