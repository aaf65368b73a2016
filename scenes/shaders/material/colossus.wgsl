//! The standing stone when it is 300 m tall: masonry, strata, stains and haze give it its size.
//! Light climbs its carved channels from the door, and kindles the top glyph. It wants
//! `alpha_mode = "mask"`, which cuts the doorway.

import package::lib::edge::above;
import package::lib::sdf::fill;
import package::lib::stroke::{contours, stroke};

/// The carving, white on black, in the stone's uv.
var map: texture_2d<f32>; // = "black" srgb

struct Params {
    /// Of the face in the haze.
    foot: vec3f, // = "#d094b0"
    /// Of the face at the waist.
    waist: vec3f, // = "#5c3c88"
    /// Of the face at the top.
    top: vec3f, // = "#7c5098"
    /// Of the facets that the sun reaches.
    sunlit: vec3f, // = "#f0a088"
    /// Of the channels and the lines.
    ink: vec3f, // = "#281850"
    /// Of the light.
    light: vec3f, // = "#8ff5e0"
    /// How high the light has climbed, in the stone's own units. The stone is 2 high.
    level: f32, // = -1 range(-1, 3)
    /// The light of the top glyph. Above 1, it flares.
    dawn: f32, // = 0 range(0, 3)
    /// Gushes of sand a second.
    pour: f32, // = 0.7 range(0, 4) accumulate(1)
}

/// In the stone's own units.
const TOP_GLYPH = 1.27;
const BETWEEN_GLYPHS = 0.222;
const GLYPH_RADIUS = 0.11;
const BORDER = 0.165;
/// Below this, the masonry takes the place of the map.
const PLINTH = 0.245;
/// Beds to each of those units.
const STRATA = 13.0;
const TO_SUN = vec3f(0.9, 0.42, -0.1);
/// The way to the sun in the map, as far as a channel's wall throws its shadow.
const SHADOW = vec2f(0.001, -0.0014);
/// The map's level of detail that is blurred enough to be the light's glow.
const GLOW_DETAIL = 4.2;

/// The metres in one of the stone's units.
const METRES = 150.0;
/// The middle of the door's arch, and in metres the radii of the hole behind the porch and of the
/// sun that is laid in masonry round it.
const DOOR = vec2f(0.0, -0.0047);
const DOORWAY = 3.0;
const HALO = 33.0;
/// Courses of masonry each time that the distance from the door doubles, and rays to a turn.
const RINGS = 5.0;
const RAYS = 36.0;
/// The height of a level course, in metres.
const COURSE = 1.7;

/// The tone of a block, and the share of a pixel under its joints. A row is 1 high in `at`.
fn block(at: vec2f, pen: f32) -> vec2f {
    let row = u32(at.y + 100.0);
    let run = at.x + 0.5 * f32(row % 2u);
    let per_pixel = max(fwidth(at), vec2f(1e-6));
    let gap = abs(fract(vec2f(run, at.y) + 0.5) - 0.5) / per_pixel;
    let clear = 1.0 - smoothstep(0.1, 0.4, per_pixel.y);
    return vec2f(random(row, u32(run + 200.0)) - 0.5, stroke(min(gap.x, gap.y), pen)) * clear;
}

/// The distance to the two channels that lead from the door to the carved borders.
fn to_feeders(place: vec2f) -> f32 {
    let across = 0.012 + (BORDER - 0.012) * saturate((place.y - 0.225) / 0.05);
    let slant = select(1.0, 0.3, abs(place.y - 0.25) < 0.025);
    return max(slant * abs(abs(place.x) - across), place.y - 0.275) - 0.001 - 0.008 * saturate(place.y);
}

/// The share of a pixel under sand, which pours in threads from cracks in the flanks.
fn falls(place: vec2f, pixel: f32, pour: f32) -> f32 {
    let lane = 22.0 * place.x + 100.0;
    let source = 0.35 + 0.8 * random(u32(lane), 4u);
    let fallen = (source - place.y) / 0.4;
    let gush = 1.0 + 0.25 * sin(TAU * (5.0 * fallen - pour));
    let half_width = 0.02 * fallen * (1.0 - fallen) * gush;
    let is_flank = abs(floor(lane) - 99.5) > 4.9 && source > 0.6;
    return fill(abs(fract(lane) - 0.5) / 22.0 - half_width, pixel) * f32(is_flank && half_width > 0.0);
}

fn surface(surface: Surface, params: Params) -> Surface {
    let place = surface.local.xy;
    let uv = surface.mesh_uv;
    let pixel = max(0.7 * length(fwidth(place)), 1e-6);
    let pen = frame.framed_size.y / 600.0;

    // Strata, each with its own tone, and stains that run down from their beds.
    let waver = 0.35 * sin(9.0 * place.y) + 0.05 * sin(31.0 * place.x);
    let bed = STRATA * (place.y + 0.12 * place.x) + waver + 9.0;
    let run = random(u32(150.0 * place.x + 100.0), u32(bed));
    let stain = above(fract(bed) - 1.0 + 0.9 * run * run * run);
    var color = mix(params.waist, params.top, smoothstep(0.9, 1.9, place.y));
    let facing = dot(surface.normal, TO_SUN);
    color = mix(color, params.sunlit, 0.25 * above(facing - 0.12) + 0.7 * above(facing - 0.45));
    color *= 0.88 + 0.24 * random(u32(bed), 1u) - 0.16 * stain;
    let hatch = contours(110.0 * (place.x + place.y), pen) * saturate(-3.0 * facing - 0.3);
    color = mix(color, params.ink, 0.3 * contours(bed, pen) + 0.35 * above(-0.3 - facing) + 0.3 * hatch);
    color = mix(color, params.sunlit, 0.7 * falls(place, pixel, params.pour));

    // Round the door, the masonry is a rising sun: rings of wedges, with long and short rays.
    let from_door = METRES * (place - DOOR);
    let radius = length(vec2f(from_door.x, max(from_door.y, 0.0)));
    let below_spring = sign(from_door.x) * max(-from_door.y, 0.0) / max(radius, 1.0);
    let turn = (atan2(from_door.x, max(from_door.y, 1e-4)) + below_spring) / TAU;
    let ring = RINGS * log2(max(radius, 1.0) / HALO);
    let wedges = block(vec2f(2.0 * RAYS * turn, ring), pen);
    let courses = block(from_door / vec2f(2.4 * COURSE, COURSE), pen);
    let laid = select(courses, wedges, radius < HALO);
    let lane = RAYS * turn;
    let tip = select(-3.0, -1.0, fract(0.5 * round(lane)) > 0.25);
    let ray = above(min(0.045 * (tip - ring) - abs(lane - round(lane)), ring + 8.0));
    let band = above(0.5 - min(abs(ring + 0.5), abs(ring + 9.5)));
    color = mix(color, params.ink, 0.4 * f32(radius < HALO));
    let disc = above(-10.3 - ring);
    color = mix(color, params.sunlit, 0.42 * band + 0.3 * ray + 0.6 * disc);
    color = mix(color * (1.0 + 0.35 * laid.x), params.ink, 0.55 * laid.y);

    // The carving, with a lit lip on one side of each channel.
    let feeder = to_feeders(place);
    let is_mapped = f32(place.y > PLINTH);
    let carved = max(is_mapped * above(textureSample(map, linear_clamp, uv).r - 0.25), fill(feeder, pixel));
    let lip = is_mapped * above(textureSample(map, linear_clamp, uv + SHADOW).r - 0.25);
    color = mix(color, params.sunlit, 0.55 * lip);
    color = mix(color, params.ink, carved);

    // Haze lies round the foot when that is far off, and pales the top when it is seen from below.
    let away = surface.position - frame.camera.position;
    let low = pow(saturate(1.0 - place.y / 0.8), 2.0) * smoothstep(80.0, 400.0, length(away));
    let high = saturate(away.y / 260.0) * smoothstep(0.4, 0.9, normalize(away).y);
    color = mix(color, params.foot, 0.45 * low + 0.6 * high);

    // The light is white at its head. Of the glyphs, only the second was alight before it.
    let row = round((TOP_GLYPH - place.y) / BETWEEN_GLYPHS);
    let is_glyph = abs(place.x) < GLYPH_RADIUS && row >= 0.0 && row <= 4.0 && feeder > 0.01;
    let behind = params.level - max(place.y, radius / METRES);
    let channel = saturate(200.0 * behind) * (1.0 + 2.0 * saturate(1.0 - 4.0 * behind));
    let light = select(channel, params.dawn * f32(row == 0.0) + f32(row == 1.0), is_glyph);
    let blurred = is_mapped * textureSampleLevel(map, linear_clamp, uv, GLOW_DETAIL).r;
    let glow = max(blurred, 0.25 * saturate(1.0 - 60.0 * feeder));
    color += params.light * 0.5 * glow * light * select(smoothstep(0.0, 0.09, behind), 1.0, is_glyph);
    // Behind its head, the light leaks out along the beds.
    let outward = abs(place.x) - BORDER;
    let leak = saturate(8.0 * (behind - 1.2 * outward)) * saturate(1.0 - 5.0 * outward) * f32(outward > 0.0) * is_mapped;
    color = mix(color, params.light, 0.7 * leak * contours(2.0 * bed, pen));
    color = mix(color, params.light * max(light, 1.0), carved * saturate(light));
    color = mix(color, params.light, 0.8 * max(ray, contours(ring, 2.0 * pen) * band) * saturate(channel));

    var out = surface;
    out.alpha = f32(radius > DOORWAY || surface.local.z < 0.0);
    out.color = color;
    out.outline = vec4f(params.ink, 1.0);
    out.unlit = true;
    return out;
}
