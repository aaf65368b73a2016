//! Rotations as unit quaternions, with the real part in w.

/// The unit quaternion of a right-handed turn by `angle` radians about `axis`, a unit vector.
fn turn_about(axis: vec3f, angle: f32) -> vec4f {
    return vec4f(axis * sin(0.5 * angle), cos(0.5 * angle));
}

/// The unit quaternion of the shortest turn that takes +Y to `direction`, a unit vector.
fn turn_y_to(direction: vec3f) -> vec4f {
    let turn = vec4f(direction.z, 0.0, -direction.x, 1.0 + direction.y);
    // Straight down, any half turn about a level axis will do.
    return normalize(select(turn, vec4f(0.0, 0.0, 1.0, 0.0), dot(turn, turn) < 1e-10));
}

/// The turn `first` followed by the turn `second`. All three are unit quaternions.
fn combine_turns(first: vec4f, second: vec4f) -> vec4f {
    let imaginary = second.w * first.xyz + first.w * second.xyz + cross(second.xyz, first.xyz);
    return vec4f(imaginary, second.w * first.w - dot(second.xyz, first.xyz));
}

/// The turn that is `share` (0 to 1) of the short way from `start` to `end`. All three are unit
/// quaternions.
fn mix_turns(start: vec4f, end: vec4f, share: f32) -> vec4f {
    return normalize(mix(start, select(end, -end, dot(start, end) < 0.0), share));
}

/// A `vector` after a `turn`, which is a unit quaternion. Its length stays.
fn turned_by(turn: vec4f, vector: vec3f) -> vec3f {
    return vector + 2.0 * cross(turn.xyz, cross(turn.xyz, vector) + turn.w * vector);
}
