//! The body of the stone, up which motes run, with its eye and its glyphs. It frays at its foot.
//!
//! Give the object `alpha_mode = "mask"`.

import package::lib::edge::above;
import package::lib::silk::{GOLD, INDIGO, MINT, beads, dye, stipple};
import package::lib::stroke::contours;

/// The carving, white on black, in the stone's uv.
var map: texture_2d<f32>; // = "black" srgb

struct Params {
    /// The height up to which it is whole, in the stone's own space, where it is 2 high.
    whole: f32, // = 2 range(-1, 3)
    /// From 0 to 1 as it crumbles away. The third glyph goes last.
    crumbled: f32, // = 0 range(0, 1)
    /// How far light has filled the third glyph, from its left corner.
    filled: f32, // = 0 range(0, 0.3)
    /// How far the ripple from her palm has spread.
    rung: f32, // = 0 range(0, 2)
    /// Motes that pass along a thread each second.
    flow: f32, // = 6 range(0, 20) accumulate(1000)
}

const EYE = vec2f(0.0, 1.58);
const TOP_GLYPH = 1.27;
const BETWEEN_GLYPHS = 0.222;
const TOUCH = vec2f(-0.06, TOP_GLYPH - 2.0 * BETWEEN_GLYPHS);
/// Motes in one unit.
const GRAIN = 75.0;
/// The height over which it frays.
const FRAY = 0.4;
/// Half the width of the ripple.
const RIPPLE = 0.035;

fn surface(surface: Surface, params: Params) -> Surface {
    let local = surface.local;
    // Each face has half of the map.
    let uv = surface.mesh_uv;
    let place = vec2f(fract(2.0 * uv.x) - 0.5, 2.0 - 2.0 * uv.y);
    let is_front = f32(uv.x < 0.5 && local.z > 0.08);
    let carved = above(sqrt(textureSample(map, linear_clamp, uv).r) - 0.5) * is_front;
    let row = round((TOP_GLYPH - place.y) / BETWEEN_GLYPHS);
    let is_glyph = abs(place.x) < 0.11 && abs(row - 2.0) < 2.5;
    let is_eye = distance(place, EYE) < 0.27 && place.y > EYE.y - 0.145;

    let reached = above(params.filled - distance(place, TOUCH));
    let lit = select(0.8 * f32(row < 2.0), 1.2 * reached, row == 2.0);
    let glyph = select(0.9 * INDIGO, MINT * lit, lit > 0.0);

    // The threads part round her palm, and a ripple runs out through them.
    let from_palm = vec2f(local.x + 0.5 * (local.z - 0.15), local.y) - TOUCH;
    let gap = max(length(from_palm), 1e-4);
    let pressed = saturate(12.0 * params.rung);
    let dent = pressed * exp(-90.0 * gap * gap);
    let behind = (params.rung - gap) / RIPPLE;
    let crest = pressed * exp(-behind * behind);
    let parted = from_palm * (1.0 - 0.9 * dent - 0.03 * crest / gap);
    let thread = GRAIN * (parted.x + 0.012 * sin(11.0 * parted.y + 9.0 * parted.x));
    let socket = smoothstep(0.3, 0.12, distance(place, EYE)) * is_front;
    let tone = 2.65 - 0.2 * local.y - 2.6 * abs(place.x) + 1.1 * (dent + socket);
    let spark = mix(dye(tone - 1.3), MINT, saturate(1.5 * crest + 0.5 * dent));
    var body = mix(dye(tone), spark, 0.06 * crest + 0.15 * contours(thread, 1.0));
    body = mix(body, spark, beads(thread, GRAIN * parted.y - params.flow, 0.34 + 0.16 * crest));

    let frayed = min(local.y, params.whole + FRAY - local.y) / FRAY;
    let kept = 2.6 * (1.0 - params.crumbled) - distance(local.xy, TOUCH);
    let cover = saturate(min(frayed, kept));

    var out = surface;
    out.color = mix(body, select(GOLD, glyph, is_glyph), carved * f32(is_glyph || is_eye));
    out.alpha = stipple(GRAIN * vec2f(local.x + local.z, local.y), cover);
    out.unlit = true;
    out.outline = vec4f(0.0);
    return out;
}
