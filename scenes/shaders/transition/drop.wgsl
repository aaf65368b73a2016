//! A drop swells and quivers, with the next scene upside down in it. Then the lens goes through the
//! water, and that scene turns upright.

import package::lib::sdf::{fill, smooth_union};

struct Params {
    /// What the drop hangs from.
    center: vec2f, // = [0.5, 0.3] range(0, 1) screen
    /// Its radius while it hangs, in heights of the frame.
    radius: f32, // = 0.2 range(0.05, 0.5)
    /// Of its highlights.
    shine: vec3f, // = "#f8fbff"
    /// Of its outline, and of the shade within that.
    rim: vec3f, // = "#16397c"
}

/// The progress at which the lens starts to close on it.
const DIVE = 0.3;

fn mirrored(uv: vec2f) -> vec2f {
    return 1.0 - abs(1.0 - abs(uv));
}

fn transition(uv: vec2f, progress: f32, params: Params) -> vec3f {
    let shape = frame.size / frame.framed_size.y;
    let dive = smoothstep(DIVE, 1.0, progress);
    let swollen = params.radius * sqrt(smoothstep(0.0, DIVE, progress));
    let zoom = pow(0.7 * length(shape) / params.radius, dive);
    let hang = vec2f(0.0, 1.3 * swollen);
    let middle = (saturate(params.center) - 0.5) * shape + hang;

    // The place in the old picture, as the lens closes, and then on the drop, whose radius is 1.
    let seen = (uv - 0.5) * shape / zoom + middle * (1.0 - (1.0 - dive) / zoom);
    let quiver = 1.0 + 0.05 * sin(30.0 * progress) * (1.0 - dive);
    let p = (seen - middle) * vec2f(quiver, 1.0 / quiver) / max(swollen, 1e-5);
    let pixel = 1.0 / (frame.framed_size.y * zoom * max(swollen, 1e-5));
    let neck = length(vec2f(p.x, p.y - clamp(p.y, -1.3, 0.0))) - 0.04;
    let gap = smooth_union(length(p) - 1.0, neck, 0.45 * saturate(-p.y));

    let turn = PI * (1.0 - smoothstep(0.5, 0.95, progress));
    let bulged = p * mix(0.42 + 0.2 * dot(p, p), swollen * zoom, dive);
    let turned = bulged * cos(turn) + vec2f(-bulged.y, bulged.x) * sin(turn);
    var water = to_color(mirrored(0.5 + turned / shape));
    water = mix(water, params.rim, 0.25 * fill(0.92 - length(p - vec2f(0.05, 0.09)), pixel));

    // A window of sky at the upper left, and the light that it focuses at the lower right.
    let bearing = atan2(-p.y, p.x + 1e-6);
    let window = length(vec2f(max(abs(bearing - 2.5) - 0.22, 0.0), length(p) - 0.8)) - 0.05;
    let caustic = abs(length(p) - 0.88) - 0.035 * cos(min(2.0 * abs(bearing + 0.9), PI));
    water = mix(water, params.shine, fill(min(window, caustic), pixel));
    water = mix(water, params.rim, fill(-gap - 0.02, pixel));
    return mix(from_color(saturate(0.5 + seen / shape)), water, fill(gap, pixel) * step(1e-4, progress));
}
