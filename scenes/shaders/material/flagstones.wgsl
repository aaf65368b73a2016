//! Rings of paving round the origin, each stone a little different in tone.

import package::lib::stroke::contours;

struct Params {
    /// Of a ring.
    width: f32, // = 0.48 range(0.1, 2)
    /// Multiplies the colour in the joints.
    joint: vec3f, // = "#9888b8"
    /// Multiplies it in the darkest stones.
    shade: vec3f, // = "#d0d0f0"
}

fn surface(surface: Surface, params: Params) -> Surface {
    let place = surface.local.xz;
    let outward = length(place) / params.width;
    let ring = u32(outward);
    let count = floor(f32(ring) * mix(3.0, 6.0, random(ring, 1u)));
    // The angle jumps behind the origin, where the camera seldom looks.
    let around = count * (atan2(place.x, place.y + 1e-6) / TAU + 0.5);
    let line = frame.framed_size.y / 500.0;
    let joint = max(contours(outward, line), contours(around, line));
    let tone = mix(vec3f(1.0), params.shade, random(u32(around), ring));
    var out = surface;
    out.color *= mix(tone, params.joint, joint);
    return out;
}
