//! Motes wind themselves into the standing stone, row upon row, and then burst from it.
//!
//! A mote's place depends only on its number, and the next with that number takes over from it.
//! So the lifetime can be short, which keeps a seek quick.

import package::lib::color::mix_evenly;
import package::lib::quaternion::{turn_about, turned_by};
import package::lib::random::{random_direction, random_in_cloud};

/// The stone that they form.
var shape: Shape;
/// Its glyphs, laid out as on the model.
var glyphs: texture_2d<f32>; // = "white" srgb

struct Params {
    /// The system's `count`.
    count: u32, // = 100000 range(1, 1000000)
    /// From 0 to 1 as the stone is wound, from its foot up.
    built: f32, // = 1 range(0, 1)
    /// The third glyph is dark at 0 and alight at 1. Above that it flares.
    seed: f32, // = 1 range(0, 3)
    /// How far a ripple of light has spread from that glyph.
    ripple: f32, // = 0 range(0, 3)
    /// Seconds since the burst.
    flown: f32, // = 0 range(0, 5)
    /// Colour of the rows at the foot.
    foot: vec3f, // = "#6a50d8"
    /// Their colour at the top.
    top: vec3f, // = "#ff7eb3"
    /// Colour of the motes between the rows.
    shade: vec3f, // = "#1c1450"
    /// Colour of the carving.
    ink: vec3f, // = "#ffe6b0"
    /// Colour of a glyph that is alight.
    alight: vec3f, // = "#8ff5e0"
}

const UNMOVED = mat4x4f(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
/// Rows in one unit of the model, which is 2 high.
const ROWS = 26.0;
const MIDDLE = vec3f(0.0, 1.0, 0.0);
const TOP_GLYPH = 1.27;
const BETWEEN_GLYPHS = 0.222;
const RAYS = 110u;
/// The share of the loose motes that the burst makes a ring of.
const IN_RING = 0.3;

/// What a mote is part of. The fraction added to it says how far its face turns to the light.
const FILLING = 0.0;
const ROW = 1.0;
const CARVING = 2.0;

/// Keeps each mote's place on the model in `custom`, and its part in w.
fn spawn(particle: Particle, params: Params) -> Particle {
    var out = particle;
    let id = out.id % params.count;
    let luck = random(id, 302u);
    // Some try several places, which crowds the carving.
    let tries = select(1u, 10u, luck < 0.36);
    for (var i = 0u; i < tries && out.custom.w < CARVING; i++) {
        let point = sample_surface(Shape(UNMOVED, shape.first, shape.count), id + 7919u * i);
        var place = point.position + 0.01 * random_in_cloud(id, 310u + 3u * i) * vec3f(1, 1, 0);
        let uv = vec2f(0.25 + 0.5 * place.x, 1.0 - 0.5 * place.y);
        let is_face = abs(point.normal.z) > 0.9;
        let is_carved = is_face && textureSampleLevel(glyphs, linear_clamp, uv, 0.0).r > 0.4;
        let part = select(select(FILLING, ROW, fract(97.0 * luck) < 0.5), CARVING, is_carved);
        // The back is folded onto the front.
        place.z = select(place.z, abs(place.z) + 0.014 * part, is_face);
        let slant = 0.25 * place.x + 0.02 * sin(9.0 * place.x + 5.0 * place.y);
        place.y = select(place.y, round((place.y - slant) * ROWS) / ROWS + slant, part == ROW);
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

/// Where the burst takes a rigid piece: out along `heading` as it tumbles and swells.
fn piece(offset: vec3f, heading: vec3f, spin: f32, swell: f32, out: f32) -> vec3f {
    let turned = turned_by(turn_about(vec3f(0.0, 0.0, 1.0), spin * out), offset);
    return heading * out + turned * (1.0 + swell * out);
}

/// Where a mote is once the burst has gone `out` of its way.
fn burst(place: vec3f, part: f32, id: u32, out: f32) -> vec3f {
    let glyph = glyph_at(place);
    if part == CARVING && glyph >= 0.0 {
        let middle = vec3f(0.0, TOP_GLYPH - BETWEEN_GLYPHS * glyph, 0.2);
        let angle = 2.55 - 0.98 * glyph;
        let heading = vec3f(2.6 * cos(angle), 1.25 * sin(angle), 1.6) + MIDDLE - middle;
        return middle + piece(place - middle, heading, 0.3 * glyph - 0.6, 3.2, out);
    }
    if part == FILLING {
        // Shards are the triangles of a skewed lattice.
        let skewed = mat2x2f(5.6, -2.4, 0.8, 2.0) * place.xy;
        let upper = step(1.0, fract(skewed.x) + fract(skewed.y));
        let cell = floor(skewed) + (1.0 + upper) / 3.0;
        let shard = u32(3.0 * cell.x + 99.5) + 512u * u32(3.0 * cell.y + 99.5);
        let middle = vec3f(mat2x2f(2.0, 2.4, -0.8, 5.6) * cell / 13.12, 0.2);
        let angle = TAU * random(shard, 1u);
        let far = 0.9 + 1.9 * random(shard, 2u);
        let heading = far * vec3f(1.3 * cos(angle), sin(angle), 0.5) + MIDDLE - middle;
        let flat = (place - middle) * vec3f(1.0, 1.0, saturate(1.0 - 2.0 * out));
        return middle + piece(flat, heading, angle - 1.57, 0.3 * far - 0.4, out);
    }
    let luck = random(id, 303u);
    let along = random(id, 304u);
    var goal: vec3f;
    if luck < IN_RING {
        // A shock ring of three strands.
        let radius = 2.9 + 0.12 * floor(luck * 10.0) + 0.25 * pow(random(id, 305u), 12.0);
        let ring = radius * vec3f(cos(TAU * along), 0.0, sin(TAU * along));
        goal = turned_by(vec4f(0.08, 0.0, 0.13, 0.988), ring);
    } else {
        // A ray, which frays at its tip.
        let ray = id % RAYS;
        let heading = normalize(random_direction(ray, 306u) * vec3f(1.3, 1.0, 0.6));
        let reach = (1.6 + 3.4 * random(ray, 309u)) * mix(0.6, 1.0, along);
        goal = reach * heading + 0.12 * pow(along, 8.0) * random_in_cloud(id, 340u);
    }
    return mix(place, MIDDLE, saturate(1.5 * out)) + goal * out;
}

fn constrain(particle: Particle, params: Params) -> Particle {
    var out = particle;
    let id = out.id % params.count;
    let place = out.custom.xyz;
    let part = floor(out.custom.w);
    let light = fract(out.custom.w);

    // Each row is reeled in from a wide spiral. The filling and the carving follow it.
    let round_stone = atan2(place.x, place.z + 1e-5) / TAU;
    let wait = 0.5 * place.y + 0.1 * round_stone + 0.03 * random(id, 301u) * f32(part != ROW);
    let loose = saturate((wait + 0.5 - 1.65 * params.built) / 0.36);
    let away = loose * loose;
    let swung = turned_by(turn_about(vec3f(0.0, 1.0, 0.0), 5.0 * away), place);
    var at = swung * vec3f(1.0 + 3.5 * away, 1.0, 1.0 + 5.0 * away) + vec3f(0.0, 0.25 * away, 0.0);
    let shown = select(saturate(1.0 - 3.0 * loose), saturate(4.0 - 4.0 * loose), part == ROW);

    // A few rise from it as sparks.
    let is_spark = part == ROW && random(id, 300u) < 0.012;
    let risen = f32(is_spark) * (out.age + 0.7 * random(id, 307u));
    at += risen * risen * (0.2 * random_in_cloud(id, 350u) + vec3f(0.35 * place.x, 0.16, 0.0));

    let glyph = glyph_at(place);
    let lit = select(f32(glyph == 0.0 || glyph == 1.0), params.seed, glyph == 2.0);
    let from_seed = abs(place.x) * 1.25 + abs(place.y - TOP_GLYPH + 2.0 * BETWEEN_GLYPHS);
    let ripple = saturate(1.5 - 40.0 * abs(from_seed - params.ripple)) * step(0.12, params.ripple);
    // The panel that holds the glyphs stays dark.
    let in_panel = light == 0.0 && abs(place.x) < 0.15 && place.y > 0.22 && place.y < 1.5;
    let hue = mix_evenly(params.foot, params.top, saturate(0.5 * place.y + 0.15 + light));
    let bright = mix_evenly(hue, params.ink, saturate(0.4 * place.y - 0.3 + light + away + risen));
    let row = select(bright, params.shade, in_panel && loose == 0.0);
    let unlit = select(0.55 * params.foot, params.ink, glyph < 0.0);
    let carving = mix(unlit, params.alight * max(lit, 1.0), saturate(lit));
    let filling = mix_evenly(params.shade, hue, select(0.4 + 0.6 * light, 0.0, in_panel));
    var color = select(select(filling, row, part == ROW), carving, part == CARVING);
    color = mix(color, params.alight, ripple);
    out.size = out.spawn_size * shown * select(1.0, 1.9, part == FILLING);

    if params.flown > 0.0 {
        let gone = 0.72 * (1.0 - exp(-3.0 * params.flown)) + 0.46 * params.flown;
        at = burst(place, part, id, gone);
        let is_glyph = part == CARVING && glyph >= 0.0;
        let blush = random(id % RAYS, 308u) * step(IN_RING, random(id, 303u));
        let spark = mix_evenly(params.ink, params.top, blush);
        let hot = select(select(spark, carving, is_glyph), params.shade, part == FILLING);
        color = mix(color, hot, saturate(3.0 * gone));
        // Shards lie flat, so half of their motes are enough.
        let spare = select(0.0, saturate(4.0 * gone), part == FILLING && id % 2u == 0u);
        let swell = select(select(0.3, 0.8, part == FILLING), 2.4, is_glyph);
        out.size *= (1.0 + swell * min(gone, 1.4)) * (1.0 - spare) * saturate(4.0 - params.flown);
    }
    out.position = (shape.system_from_shape * vec4f(at, 1.0)).xyz;
    out.color = vec4f(color, 1.0);
    return out;
}
