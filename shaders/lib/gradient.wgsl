//! Colour ramps. A stop is (r, g, b, position), and stops are in order of position.

/// The colour at position `t` among the first `count` of `stops`, each (r, g, b, position), in
/// order. It is linear or encoded as they are. Outside them the end colours hold.
fn ramp(stops: array<vec4f, 8>, count: u32, t: f32) -> vec3f {
    // Written out, because indexing an array with a variable is slow on some devices.
    var color = stops[0].rgb;
    color = mix(color, stops[1].rgb, share(stops[0].w, stops[1].w, t, count > 1u));
    color = mix(color, stops[2].rgb, share(stops[1].w, stops[2].w, t, count > 2u));
    color = mix(color, stops[3].rgb, share(stops[2].w, stops[3].w, t, count > 3u));
    color = mix(color, stops[4].rgb, share(stops[3].w, stops[4].w, t, count > 4u));
    color = mix(color, stops[5].rgb, share(stops[4].w, stops[5].w, t, count > 5u));
    color = mix(color, stops[6].rgb, share(stops[5].w, stops[6].w, t, count > 6u));
    color = mix(color, stops[7].rgb, share(stops[6].w, stops[7].w, t, count > 7u));
    return color;
}

fn share(start: f32, end: f32, t: f32, used: bool) -> f32 {
    return select(0.0, saturate((t - start) / max(end - start, 1e-6)), used);
}

/// Turns a slope `t` of 0 to 1 into `steps` equal risers, also from 0 to 1. Each riser is in the
/// middle of its tread, and `softness` (0 to 1) of a tread wide.
fn staircase(t: f32, steps: f32, softness: f32) -> f32 {
    let scaled = t * steps;
    let riser = saturate((fract(scaled) - 0.5) / clamp(softness, 1e-4, 1.0) + 0.5);
    return (floor(scaled) + riser * riser * (3.0 - 2.0 * riser)) / steps;
}

/// A point's distance along `axis`, times that axis's length. `space` picks which of its
/// coordinates count: 0 its texture `uv`, 1 `local` in object space, 2 `world` in world space.
fn along(space: u32, axis: vec3f, uv: vec2f, local: vec3f, world: vec3f) -> f32 {
    return dot(axis, select(select(vec3f(uv, 0.0), local, space == 1u), world, space == 2u));
}
