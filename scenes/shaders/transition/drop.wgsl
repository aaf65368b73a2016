//! The lens goes through water. One ripple runs out, and the next scene steadies behind it.

import package::lib::sdf::fill;

struct Params {
    /// Where the ripple starts.
    center: vec2f, // = [0.5, 0.5] range(0, 1) screen
    /// How far the next scene still has to roll at first, degrees.
    roll: f32, // = 50 range(-180, 180)
    /// Of the ripple's crests.
    shine: vec3f, // = "#f8fbff"
}

fn mirrored(uv: vec2f) -> vec2f {
    return 1.0 - abs(1.0 - abs(uv));
}

fn transition(uv: vec2f, progress: f32, params: Params) -> vec3f {
    let shape = frame.size / length(frame.size);
    let center = saturate(params.center);
    let p = (uv - center) * shape;
    let corner = length(max(center, 1.0 - center) * shape);
    let pixel = 1.0 / (corner * length(frame.size));
    let front = length(p) / corner - mix(-0.15, 1.15, progress * progress * progress);
    let swell = sin(PI * progress) * exp(-14.0 * front * front);
    let bent = p * (1.0 + 0.05 * swell * sin(45.0 * front));

    let left = 1.0 - progress;
    let turn = radians(params.roll) * left * left;
    let turned = bent * cos(turn) + vec2f(-bent.y, bent.x) * sin(turn);
    let before = from_color(mirrored(center + bent / shape));
    let after = to_color(mirrored(center + turned / shape));
    let crests = min(abs(front) - 0.008, abs(abs(front) - 0.07) - 0.002);
    return mix(mix(before, after, fill(front, pixel)), params.shine, fill(crests, pixel));
}
