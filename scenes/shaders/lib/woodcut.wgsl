//! The storm's way of printing: five inks, with cut lines for the tones between them, and light
//! that comes from wherever the bolt is on screen.

import package::lib::stroke::stroke;

/// From darkest to lightest, in linear light: #080c1c, #16243a, #2f4858, #62908a and #e8ff70.
const NIGHT = vec3f(0.0024, 0.0037, 0.0116);
const INDIGO = vec3f(0.008, 0.0176, 0.0423);
const SLATE = vec3f(0.0284, 0.0648, 0.0976);
const VERDIGRIS = vec3f(0.122, 0.279, 0.254);
const ACID = vec3f(0.807, 1.0, 0.162);

/// The ink for a tone from 0 to 4. Between whole numbers, two are mixed.
fn ink(tone: f32) -> vec3f {
    let shares = saturate(vec4f(tone) - vec4f(0.0, 1.0, 2.0, 3.0));
    let dark = mix(mix(NIGHT, INDIGO, shares.x), SLATE, shares.y);
    return mix(mix(dark, VERDIGRIS, shares.z), ACID, shares.w);
}

/// Prints a tone from 0 to 4 as lines of one ink on the next darker. They follow the contours of
/// `value`, which changes by `per_pixel` in a pixel. Where they would crowd, every other one thins
/// away, so their spacing on screen holds.
fn print(tone: f32, value: f32, per_pixel: f32) -> vec3f {
    let spacing = max(frame.framed_size.y / 150.0, 2.6);
    let rate = max(per_pixel, 1e-7);
    let octave = log2(rate * spacing);
    let period = exp2(ceil(octave));
    let line = value / period;
    let pixels = period / rate;
    // Flat ink on either side of a whole tone.
    let share = saturate(1.5 * fract(tone) - 0.25);
    let shift = fract(octave);
    let from_even = abs(fract(0.5 * line + 0.5) - 0.5) * 2.0 * pixels;
    let even = stroke(from_even, share * pixels * (1.0 + shift) + step(1.0, share));
    let odd = stroke(pixels - from_even, share * pixels * (1.0 - shift));
    return ink(floor(tone) + saturate(even + odd));
}

/// The way from a screen uv to the nearest point of a bolt, right and down, in heights of the
/// frame. `bolt` holds its two ends as places in the frame.
fn to_bolt(uv: vec2f, bolt: vec4f) -> vec2f {
    let shape = vec2f(frame.framed_size.x / frame.framed_size.y, 1.0);
    let offset = (framed_uv(uv) - bolt.xy) * shape;
    let span = (bolt.zw - bolt.xy) * shape;
    return span * saturate(dot(offset, span) / max(dot(span, span), 1e-6)) - offset;
}

/// The direction to the bolt in the world, as if it stood a little behind what it lights.
fn bolt_direction(way: vec2f, behind: f32) -> vec3f {
    let across = way / (length(way) + 0.02);
    let camera = frame.camera;
    return normalize(camera.right * across.x - camera.up * across.y + camera.forward * behind);
}

/// The light round the pointer, from 0 to 1.
fn pointer_glow(uv: vec2f) -> f32 {
    let offset = (uv - frame.pointer.uv) * frame.size / frame.framed_size.y;
    return 1.0 / (1.0 + 90.0 * dot(offset, offset));
}
