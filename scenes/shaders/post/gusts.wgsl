//! Snow that a gale drives across the picture, in tapered strokes. They crowd and arch at the pointer.
//!
//! A squall brings the dark with it. A lamp glows in that air, and a breath shows in it.

import package::lib::framing::frame_height_at;
import package::lib::sdf::fill;
import package::lib::stroke::stroke;

struct Params {
    /// Of the strokes.
    color: vec3f, // = "#ffffff"
    /// The share of the lanes that carry a stroke, away from the pointer.
    strength: f32, // = 0.2 range(0, 1)
    /// How far the pointer's gust reaches, in heights of the frame.
    reach: f32, // = 0.2 range(0.01, 1)
    /// Strokes that pass in a second.
    speed: f32, // = 1.6 range(0, 5) accumulate(64)
    /// Where the lamp is.
    lamp: vec3f, // = [0, 1, 0] range(-20, 20)
    /// The radius of its glow, in scene units.
    halo: f32, // = 0 range(0, 2)
    /// How dark the squall is.
    gloom: f32, // = 0 range(0, 1)
    /// Where its front is, in heights of the frame from the middle. It lies to the right of that.
    front: f32, // = -3 range(-3, 3)
    /// The place from which it clears.
    dawn: vec3f, // = [0, 1, 0] range(-20, 20)
    /// How far it has cleared, in heights of the frame.
    cleared: f32, // = 0 range(0, 4)
    /// Where a breath starts.
    mouth: vec3f, // = [0, 1, 0] range(-20, 20)
    /// The age of that breath. At 0 and at 1 there is none.
    breath: f32, // = 0 range(0, 1)
}

/// How far the snow falls for each unit that it is blown.
const SLANT = 0.24;
/// The squall multiplies near things by `DUSK`, and loses far ones in `NIGHT`.
const DUSK = vec3f(0.3, 0.33, 0.6);
const NIGHT = vec3f(0.018, 0.024, 0.17);
/// The scene units in one of `breath`'s.
const BREATH_SIZE = 0.8;
/// Of the lamp's glow, and of a breath.
const WARMTH = vec3f(0.5, 0.24, 0.06);
const MIST = vec3f(0.8, 0.84, 1.3);

/// One sheet of snow, with `lanes` to the frame's height and strokes `span` apart along each.
fn sheet(place: vec2f, lanes: f32, span: f32, share: f32, travelled: f32) -> f32 {
    let lane = u32(place.y * lanes + 1024.0);
    let along = place.x / span + travelled + random(lane, 1u) + 64.0;
    let id = lane * 64u + u32(along) % 64u;
    // Blunt at the head, and drawn out behind.
    let tail = saturate(fract(along) / (0.2 + 0.4 * random(id, 2u)));
    let shown = saturate(8.0 * (share - random(id, 3u)));
    let pressure = shown * sqrt(tail) * (1.0 - tail) * (1.0 - tail);
    let pitch = frame.framed_size.y / lanes;
    return stroke((fract(place.y * lanes) - 0.5) * pitch, 0.6 * pitch * pressure);
}

/// The share of a pixel that a squall darkens. Its edges are torn along the wind, and into rays.
fn squall(place: vec2f, to_dawn: vec2f, params: Params) -> f32 {
    let pixel = 1.0 / frame.framed_size.y;
    let tatters = abs(fract(9.0 * place.y) - 0.5) + 0.6 * abs(fract(23.0 * place.y) - 0.5);
    let behind_front = place.x - params.front - 0.5 * place.y - 0.4 * tatters;
    let bearing = atan2(to_dawn.y, to_dawn.x + 1e-6) / TAU;
    let rays = abs(fract(11.0 * bearing) - 0.5) + 0.7 * abs(fract(29.0 * bearing) - 0.5);
    let beyond_dawn = length(to_dawn) / max(params.cleared * (0.8 + 0.7 * rays), 1e-3);
    let overtaken = fill(-behind_front, 4.0 * pixel) + fill(0.12 - behind_front, 4.0 * pixel);
    return 0.5 * overtaken * smoothstep(0.45, 1.0, beyond_dawn);
}

/// The share of a pixel under a breath, which curls from the mouth, swells, and wears away.
fn breath(from_mouth: vec2f, age: f32) -> f32 {
    let along = from_mouth.x / (0.03 + 0.3 * sqrt(age));
    let middle = 0.09 * along * (1.0 - 3.0 * along * age);
    let lobes = 0.75 + 0.25 * abs(sin(11.0 * along - 5.0 * age));
    let girth = 0.2 * sqrt(age) * along * sqrt(saturate(1.0 - along)) * lobes;
    let worn = 0.12 * pow(age, 4.0) + 1e-3;
    return smoothstep(0.0, 0.03, 1.3 * girth - worn - abs(from_mouth.y - middle));
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let to_heights = frame.size / frame.framed_size.y;
    let off = (pixel.uv - frame.pointer.uv) * to_heights * vec2f(0.6, 1.0) / params.reach;
    let gust = exp(-dot(off, off));
    var place = (pixel.uv - 0.5) * to_heights;
    place.y += SLANT * place.x + 0.025 * sin(3.0 * place.x) + 0.4 * params.reach * gust;

    let lamp = project(frame.camera, params.lamp);
    let to_dawn = (pixel.uv - project(frame.camera, params.dawn).xy) * to_heights;
    let dark = params.gloom * squall(place, to_dawn, params);
    let from_lamp = length((pixel.uv - lamp.xy) * to_heights) * abs(frame_height_at(params.lamp));
    let glow = pow(saturate(1.0 - from_lamp / max(params.halo, 1e-3)), 2.0);
    let night = mix(pixel.color * DUSK, NIGHT, 0.9 * smoothstep(1.0, 4.0, pixel.depth - lamp.z));
    // Her orange, the glyphs and thrown snow shine through it.
    let shining = max(step(3.0 * pixel.color.b, pixel.color.r), step(0.7, pixel.color.g));
    let spared = max(sqrt(glow), 0.6 * shining * step(pixel.depth, lamp.z + 1.5));
    var color = mix(pixel.color, night, dark * (1.0 - spared));
    color += WARMTH * glow * smoothstep(0.2, 0.6, pixel.depth - lamp.z);

    let to_breath = to_heights * frame_height_at(params.mouth) / BREATH_SIZE;
    let from_mouth = (pixel.uv - project(frame.camera, params.mouth).xy) * to_breath;
    color = mix(color, MIST, 0.42 * breath(from_mouth - vec2f(0.035, 0.0), params.breath));

    // The sheets pass behind whoever holds the lamp, and so keep off a face.
    let behind_lamp = step(min(lamp.z + 0.4, 8.0), pixel.depth);
    let share = params.strength * (1.0 + dark) + 0.7 * gust;
    let fine = sheet(place, 46.0, 0.3, share, 2.0 * params.speed) * behind_lamp;
    let bold = sheet(place, 21.0, 0.9, 0.4 * share, params.speed) * behind_lamp;
    var out = pixel;
    out.color = mix(color, params.color, max(0.7 * fine, bold));
    return out;
}
