//! Snow that a gale drives across the picture, in tapered strokes. They crowd and arch at the pointer.
//!
//! A lamp lights the snow in the air behind it, in flat rings.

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
    /// The radius of its outermost ring, in scene units.
    halo: f32, // = 0 range(0, 2)
}

/// How far the snow falls for each unit that it is blown.
const SLANT = 0.24;
const OUTER_RING = vec3f(0.5, 0.16, 0.4);
const MIDDLE_RING = vec3f(0.95, 0.3, 0.3);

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

/// Paints the lamp's rings on whatever lies behind it.
fn lamplit(pixel: Pixel, params: Params) -> vec3f {
    let ray = camera_ray(frame.camera, pixel.uv);
    let to_lamp = params.lamp - ray.origin;
    let off = length(cross(to_lamp, ray.direction)) / max(params.halo, 1e-3);
    let edge = max(fwidth(off), 1e-5);
    let beyond = distance(pixel.position, ray.origin) - length(to_lamp);
    // She has the lamp's light already, and all that is not her is blue.
    let cold = smoothstep(0.8, 1.0, pixel.color.b / max(pixel.color.r, 1e-3));
    let behind = max(cold * smoothstep(0.2, 0.3, beyond), step(0.8, beyond));
    let color = mix(pixel.color, OUTER_RING, 0.16 * behind * fill(off - 1.0, edge));
    return mix(color, MIDDLE_RING, 0.16 * behind * fill(off - 0.6, edge));
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let to_heights = frame.size / frame.framed_size.y;
    let off = (pixel.uv - frame.pointer.uv) * to_heights * vec2f(0.6, 1.0) / params.reach;
    let gust = exp(-dot(off, off));
    var place = (pixel.uv - 0.5) * to_heights;
    place.y += SLANT * place.x + 0.025 * sin(3.0 * place.x) + 0.4 * params.reach * gust;
    let share = params.strength + 0.7 * gust;
    // The sheets pass behind whoever holds the lamp, and so keep off a face.
    let behind_lamp = step(min(project(frame.camera, params.lamp).z + 0.4, 8.0), pixel.depth);
    let fine = sheet(place, 46.0, 0.3, share, 2.0 * params.speed) * behind_lamp;
    let bold = sheet(place, 21.0, 0.9, 0.4 * share, params.speed) * behind_lamp;
    var out = pixel;
    out.color = mix(lamplit(pixel, params), params.color, max(0.7 * fine, bold));
    return out;
}
