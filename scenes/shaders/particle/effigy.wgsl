//! Motes wind themselves into the standing stone, and stream up its faces.
//!
//! A mote's place depends only on its number, and the next with that number takes over from it.
//! So the lifetime can be short, which keeps a seek quick.

import package::lib::color::mix_evenly;
import package::lib::quaternion::{turn_about, turned_by};
import package::lib::random::random_in_cloud;

/// The stone that they form.
var shape: Shape;
/// Its glyphs, laid out as on the model.
var glyphs: texture_2d<f32>; // = "white" srgb

struct Params {
    /// The system's `count`.
    count: u32, // = 100000 range(1, 1000000)
    /// From 0 to 1 as the stone is wound, from its foot up. At 0 it costs nothing.
    built: f32, // = 1 range(0, 1)
    /// The third glyph is dark at 0 and alight at 1. Above that it flares.
    seed: f32, // = 1 range(0, 3)
    /// How far a ripple of light has spread from that glyph.
    ripple: f32, // = 0 range(0, 3)
    /// Pulses that pass up a stream each second.
    flow: f32, // = 0.9 range(0, 3) accumulate(1)
    /// Colour of the streams at the foot.
    foot: vec3f, // = "#6a50d8"
    /// Their colour at the top.
    top: vec3f, // = "#ff7eb3"
    /// Colour of a stream between its pulses.
    shade: vec3f, // = "#1c1450"
    /// Colour of the carving.
    ink: vec3f, // = "#ffe6b0"
    /// Colour of a glyph that is alight.
    alight: vec3f, // = "#8ff5e0"
}

const UNMOVED = mat4x4f(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
/// Streams in one unit of the model, which is 2 high.
const STREAMS = 36.0;
const TOP_GLYPH = 1.27;
const BETWEEN_GLYPHS = 0.222;

/// What a mote is part of. The fraction added to it says how far its face turns to the light.
const STREAM = 0.0;
const CARVING = 1.0;

/// Keeps each mote's place on the model in `custom`, and its part in w.
fn spawn(particle: Particle, params: Params) -> Particle {
    var out = particle;
    let id = out.id % params.count;
    let luck = random(id, 302u);
    // Some try several places, which crowds the carving.
    let tries = select(1u, 10u, luck < 0.45);
    for (var i = 0u; params.built > 0.0 && i < tries && out.custom.w < CARVING; i++) {
        let point = sample_surface(Shape(UNMOVED, shape.first, shape.count), id + 7919u * i);
        var place = point.position + 0.006 * random_in_cloud(id, 310u + 3u * i) * vec3f(1, 1, 0);
        let uv = vec2f(0.25 + 0.5 * place.x, 1.0 - 0.5 * place.y);
        let is_face = abs(point.normal.z) > 0.9;
        let is_carved = is_face && textureSampleLevel(glyphs, linear_clamp, uv, 0.0).r > 0.4;
        let part = select(STREAM, CARVING, is_carved);
        // The back is folded onto the front.
        place.z = select(place.z, abs(place.z) + 0.01 * part, is_face);
        let sway = 0.012 * sin(7.0 * place.y + 9.0 * place.xz.yx);
        let in_stream = round(place.xz * STREAMS) / STREAMS + sway;
        place.x = select(place.x, in_stream.x, part == STREAM && is_face);
        place.z = select(place.z, in_stream.y, part == STREAM && !is_face);
        let light = select(0.55 - 0.44 * point.normal.x, 0.0, is_face);
        out.custom = vec4f(place, part + light);
    }
    return out;
}

/// The number of the glyph at a place, from 0 at the top, or -1.
fn glyph_at(place: vec3f) -> f32 {
    let row = round((TOP_GLYPH - place.y) / BETWEEN_GLYPHS);
    return select(-1.0, row, abs(place.x) < 0.11 && abs(row - 2.0) < 2.5);
}

fn constrain(particle: Particle, params: Params) -> Particle {
    if params.built <= 0.0 {
        return particle;
    }
    var out = particle;
    let id = out.id % params.count;
    let place = out.custom.xyz;
    let part = floor(out.custom.w);
    let light = fract(out.custom.w);

    // The streams are reeled in from a wide spiral. The carving follows.
    let round_stone = atan2(place.x, place.z + 1e-5) / TAU;
    let wait = 0.5 * place.y + 0.1 * round_stone + 0.03 * random(id, 301u) * f32(part != STREAM);
    let loose = saturate((wait + 0.5 - 1.65 * params.built) / 0.36);
    let away = loose * loose;
    let swung = turned_by(turn_about(vec3f(0.0, 1.0, 0.0), 5.0 * away), place);
    let hoop = (round(11.0 * place.y) / 11.0 - place.y) * saturate(6.0 * loose) + 0.25 * away;
    var at = swung * vec3f(1.0 + 3.5 * away, 1.0, 1.0 + 5.0 * away) + vec3f(0.0, hoop, 0.0);
    let shown = select(saturate(1.0 - 3.0 * loose), saturate(4.0 - 4.0 * loose), part == STREAM);

    // A few rise from it as sparks.
    let is_spark = part == STREAM && random(id, 300u) < 0.025;
    let risen = f32(is_spark) * (out.age + 0.7 * random(id, 307u));
    at += risen * risen * (0.2 * random_in_cloud(id, 350u) + vec3f(0.7 * place.x, 0.2, 0.0));

    let glyph = glyph_at(place);
    let lit = select(f32(glyph == 0.0 || glyph == 1.0), params.seed, glyph == 2.0);
    let from_seed = length(place.xy - vec2f(0.0, TOP_GLYPH - 2.0 * BETWEEN_GLYPHS));
    let passed = params.ripple - from_seed;
    let ripple = step(0.0, passed) * max(saturate(1.3 - 7.0 * passed), 0.75);
    // The panel that holds the glyphs stays dark.
    let in_panel = light == 0.0 && abs(place.x) < 0.15 && place.y > 0.22 && place.y < 1.5;
    let hue = mix_evenly(params.foot, params.top, saturate(0.5 * place.y + 0.15 + light));
    let bright = mix_evenly(hue, params.ink, saturate(0.4 * place.y - 0.3 + light + away + risen));
    // Pulses run up each stream.
    let lane = round(STREAMS * place.x) + round(STREAMS * place.z);
    let pulse = fract(1.7 * place.y + 0.618 * lane - params.flow);
    let glowing = mix(params.shade, bright, saturate(1.4 * pulse * pulse + 0.2 + loose + risen));
    let stream = select(glowing, params.shade, in_panel && loose == 0.0);
    let unlit = select(params.foot, params.ink, glyph < 0.0);
    let carving = mix(unlit, params.alight * max(lit, 1.0), saturate(lit));
    var color = select(stream, carving, part == CARVING);
    let spared = in_panel || (part == CARVING && glyph >= 0.0);
    color = mix(color, params.alight * (0.25 + 0.75 * pulse), ripple * f32(!spared));
    out.size = out.spawn_size * shown * select(1.0, 0.75, part == STREAM);
    out.position = (shape.system_from_shape * vec4f(at, 1.0)).xyz;
    out.color = vec4f(color, 1.0);
    return out;
}
