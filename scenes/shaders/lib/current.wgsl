//! A river of light. Its lanes twist along X, and end in a whirl behind the origin.

/// From the river's end to its source.
const LENGTH = 84.0;
const LANES = 14u;

/// A point of a lane, `upstream` from its end and `aside` from its middle. The river turns once as
/// `turn` gains 1.
fn lane_point(lane: u32, upstream: f32, aside: f32, turn: f32) -> vec3f {
    let luck = fract(f32(lane) * vec3f(0.618, 0.755, 0.57) + 0.2);
    let open = smoothstep(6.0, 20.0, upstream);

    // The whirl leans back, so that its near side passes under the stone.
    let fanning = (2.2 + 7.0 * luck.x) * exp(-upstream * upstream / 75.0);
    let swing = fanning + 3.5 * exp(-upstream / 2.5);
    let outward = vec3f(-cos(swing), 0.93 * sin(swing), -0.36 * sin(swing));
    let hub = mix(vec3f(0.6, 3.3, -2.0 - 1.5 * luck.y), vec3f(0.0, 2.0, 0.0), open);
    let middle = hub + outward * (0.6 + upstream);

    let sway = sin(0.33 * upstream + TAU * (luck.x + 3.0 * turn));
    let angle = TAU * (f32(lane) / f32(LANES) + turn) + 0.17 * upstream + 0.22 * sway;
    let spoke = vec3f(0.0, sin(angle), cos(angle));
    let tilt = angle + 1.57 + 0.8 * sin(0.27 * upstream + TAU * (luck.y + 2.0 * turn));
    let level = 0.7 * outward + vec3f(0.0, 0.0, 0.3);
    let side = mix(level, vec3f(0.0, sin(tilt), cos(tilt)), open);
    let taper = saturate(0.08 + upstream / 7.0);
    return middle + spoke * (2.7 + 2.4 * luck.z + 0.3 * sway) * open + side * aside * taper;
}

/// How far the pointer moves a point from its line of sight.
fn combed(point: vec3f) -> vec3f {
    let offset = point - frame.pointer.ray_origin;
    let depth = max(dot(offset, frame.pointer.ray_direction), 0.1);
    let across = offset - frame.pointer.ray_direction * depth;
    let reach = 0.2 * depth;
    let away = length(across) / reach;
    return across * exp(-away * away) * 0.8 / (away + 0.4);
}

/// Falls from 1 to 0 for points that the camera sees within `reach` of `subject`.
fn clear_of(subject: vec3f, reach: f32, point: vec3f) -> f32 {
    let sight = subject - frame.camera.position;
    let apart = distance(normalize(point - frame.camera.position), normalize(sight));
    return smoothstep(0.45, 1.0, apart * length(sight) / reach);
}
