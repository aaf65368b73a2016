//! The stone, wound from ribbons like a peel: they start as threads, and swell until they meet.
//!
//! Give the object `alpha_mode = "mask"`.

import package::lib::edge::above;
import package::lib::silk::{GOLD, INDIGO, MINT, VIOLET, dye, silk, stagger};

/// The carving, white on black, in the stone's uv.
var map: texture_2d<f32>; // = "black" srgb

struct Params {
    /// The height up to which it is whole, in the stone's own space, where it is 2 high.
    wound: f32, // = 2 range(-1, 3)
    /// The third glyph is dark at 0 and alight at 1. Above that it flares.
    seed: f32, // = 0 range(0, 3)
    /// How far light has run along the hems from that glyph.
    ripple: f32, // = 0 range(0, 3)
    /// Pulses that run along a thread each second.
    flow: f32, // = 0.5 range(0, 3) accumulate(1)
}

const EYE = vec2f(0.0, 1.58);
const TOP_GLYPH = 1.27;
const BETWEEN_GLYPHS = 0.222;
const SEED = vec2f(0.0, TOP_GLYPH - 2.0 * BETWEEN_GLYPHS);
/// Ribbons in one unit of height, and side by side round the stone.
const RIBBONS = 4.2;
const STARTS = 5.0;
const THREADS = 6.0;
/// The height over which a ribbon swells from nothing.
const SWELL = 0.9;
/// The height over which its foot sinks into the dark.
const FOOT = 0.35;
const LIGHT = vec3f(-0.85, 0.45, 0.25);

/// How far a place lies within the rails that frame the glyphs and the eye.
fn within_panel(place: vec2f) -> f32 {
    let half_width = mix(0.165, 0.14, saturate((place.y - 0.95) / 0.03));
    let column = min(half_width - abs(place.x), min(place.y - 0.2, 1.52 - place.y - abs(place.x)));
    return max(column, 0.16 - distance(place, EYE));
}

fn surface(surface: Surface, params: Params) -> Surface {
    let local = surface.local;
    let turns = atan2(local.x, 1.4 * local.z + 1e-6) / TAU;
    let winding = RIBBONS * local.y - STARTS * turns;
    let across = fract(winding);
    let width = saturate(1.0 - (local.y - params.wound) / SWELL);
    let thread = THREADS * winding;

    // Each face has half of the map.
    let uv = surface.mesh_uv;
    let place = vec2f(fract(2.0 * uv.x) - 0.5, 2.0 - 2.0 * uv.y);
    let is_front = f32(uv.x < 0.5 && local.z > 0.08);
    let panel = above(within_panel(place)) * is_front;
    let carved = above(sqrt(textureSample(map, linear_clamp, uv).r) - 0.5) * is_front;
    let row = round((TOP_GLYPH - place.y) / BETWEEN_GLYPHS);
    let is_glyph = abs(place.x) < 0.11 && abs(row - 2.0) < 2.5;
    let lit = select(f32(row < 2.0), params.seed, row == 2.0);
    let glyph = mix(VIOLET, MINT * max(lit, 1.0), saturate(lit));

    let passed = params.ripple - distance(local.xy, SEED) + 0.12 * stagger(thread);
    let kindled = above(passed) * saturate(20.0 * params.ripple);
    let trim = mix(GOLD, MINT, kindled);
    let pulse = fract(2.0 * turns + stagger(THREADS * across) - params.flow);
    let shade = 0.75 - 0.85 * dot(surface.normal, LIGHT);
    let coolness = 1.25 - 0.65 * local.y + shade + 0.4 * across + 0.2 * pulse + 0.7 * kindled;
    let loose = saturate(3.0 - 3.0 * width);
    let color = mix(dye(coolness), MINT, kindled * max(saturate(1.5 - 7.0 * passed), loose));
    let cloth = silk(color, thread, trim, 0.07 - across);
    let rails = within_panel(place) > -0.012;
    let carving = select(select(INDIGO, trim, rails), glyph, is_glyph);

    var out = surface;
    out.color = mix(mix(cloth, INDIGO, panel), carving, carved * f32(rails));
    out.color = mix(INDIGO, out.color, smoothstep(0.0, FOOT, local.y + 0.12));
    out.alpha = step(across, width) * step(0.04, width);
    out.unlit = true;
    out.outline = vec4f(INDIGO, 0.8 * step(1.0, width));
    return out;
}
