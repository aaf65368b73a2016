//! Sets a title or a paragraph against the picture's edges, whatever its shape.
//!
//! Its entry also takes `font`, `weight`, `size`, `width` and the other keys of a text. It is best
//! as an overlay, where it stays sharp at any render scale and its colours come out as written.

/// The words.
var text: texture_2d<f32>; // = "" text("anchor")

struct Params {
    /// Where in the picture it stands. At a side, its lines are flush with that side.
    anchor: u32, // = "center" one_of("top_left", "top", "top_right", "left", "center", "right", "bottom_left", "bottom", "bottom_right")
    /// Its distance from the edges, as a share of the picture's shorter side.
    margin: f32, // = 0.07 range(0, 0.3)
    /// Moves it right and down, in the same unit.
    offset: vec2f, // = [0, 0] range(-1, 1)
    /// Of the letters. Emoji take only its alpha.
    color: vec4f, // = "#ffffff"
    /// A box behind it.
    plate: vec4f, // = "#00000000"
    /// The plate's room round the text, across and down, in ems.
    padding: vec2f, // = [0.8, 0.55] range(0, 2)
    /// Of the plate's corners, in ems.
    radius: f32, // = 0.3 range(0, 2)
    /// A soft shadow under the letters.
    shadow: vec4f, // = "#00000000"
    /// From 0, with nothing shown, to 1 with all of it, in the order of reading.
    reveal: f32, // = 1 range(0, 1)
    /// What comes in as one. Scripts whose letters join, such as Arabic, look best by word.
    by: u32, // = "letter" one_of("letter", "word", "line")
    /// How each comes in.
    style: u32, // = "rise" one_of("rise", "fade", "blur", "type")
    /// The share of them that are on their way in at once.
    overlap: f32, // = 0.3 range(0, 1)
}

const RISE = 0u;
const FADE = 1u;
const BLUR = 2u;
const TYPE = 3u;
/// In ems.
const RISE_FROM = 0.45;
const BLUR_FROM = 0.3;
const SHADOW_BLUR = 0.2;
const SHADOW_DROP = 0.05;
/// How far ink may lie above or below the room of its line, in ems.
const OVERHANG = 0.3;
/// The share of `reveal` over which the plate comes in.
const PLATE_LEAD = 0.15;
const BLUR_TAPS = 32u;
/// Beyond the number of any letter.
const NONE = 1e6;

fn order_at(at: vec2f) -> vec4f {
    let last = vec2i(textureDimensions(text_order)) - 1;
    return textureLoad(text_order, clamp(vec2i(at), vec2i(0), last), 0);
}

/// The premultiplied ink of a texel, if its letter, word or line is in the range `owners`.
fn own_ink(at: vec2f, level: f32, owners: vec2f, params: Params) -> vec4f {
    let order = order_at(at);
    let uv = (floor(at) + 0.5) / vec2f(textureDimensions(text));
    let ink = textureSampleLevel(text, linear_clamp, uv, level);
    let is_own = owners.x <= order[params.by] && order[params.by] < owners.y;
    return vec4f(mix(params.color.rgb, ink.rgb, order.w), 1.0) * ink.a * f32(is_own);
}

/// Filtered by hand, as a sampler would bring in the ink of other letters. `blur` is in texels.
fn filtered_ink(at: vec2f, blur: f32, owners: vec2f, params: Params) -> vec4f {
    let is_sharp = blur < 0.3;
    // A coarser level takes the grain away, but mixes the letters, so it waits until all are there.
    let level = log2(max(0.4 * blur, 1.0)) * smoothstep(0.9, 1.0, params.reveal);
    // Each pixel turns a spiral of taps by Jimenez's interleaved gradient noise (2014).
    let angle = TAU * fract(52.98292 * fract(dot(floor(at), vec2f(0.06711056, 0.00583715))));
    let golden_turn = mat2x2f(-0.737369, 0.675490, -0.675490, -0.737369);
    var direction = vec2f(cos(angle), sin(angle));
    var sum = vec4f(0.0);
    for (var tap = 0u; tap < select(BLUR_TAPS, 4u, is_sharp); tap++) {
        var texel = floor(at - 0.5) + 0.5 + vec2f(vec2u(tap % 2u, tap / 2u));
        var weight = (1.0 - abs(at.x - texel.x)) * (1.0 - abs(at.y - texel.y));
        if !is_sharp {
            weight = 1.0 / f32(BLUR_TAPS);
            texel = at + direction * blur * sqrt(1.0 - sqrt(1.0 - (f32(tap) + 0.5) * weight));
            direction = golden_turn * direction;
        }
        sum += weight * own_ink(texel, level, owners, params);
    }
    return sum;
}

/// What some letters, words or lines paint at a texel when they have come `share` of their way in.
fn arriving_ink(at: vec2f, blur: f32, owners: vec2f, share: f32, params: Params) -> vec4f {
    let em = text_box().em;
    let left = 1.0 - share;
    let home = at - vec2f(0.0, f32(params.style == RISE) * RISE_FROM * em * left * left * left);
    let haze = f32(params.style == BLUR) * BLUR_FROM * em * left;
    let ink = filtered_ink(home, length(vec2f(blur, haze)), owners, params);
    // It is opaque before it comes to rest, or little of its move would be seen.
    return ink * smoothstep(0.0, select(0.65, 1.0, params.style == FADE), share);
}

/// The owners of the rooms above and below a texel. Ink on its way in may reach it from those rooms
/// and from their neighbours in the line.
fn owners_near(at: vec2f, params: Params) -> vec4f {
    var near = vec4f(0.0);
    for (var probe = 0; probe < 4; probe++) {
        let down = mix(-RISE_FROM - OVERHANG, OVERHANG, f32(probe) / 3.0) * text_box().em;
        near[probe] = order_at(at + vec2f(0.0, down))[params.by];
    }
    return near;
}

/// The first number from `start` on that is within 1 of any of `near`.
fn first_near(near: vec4f, start: f32) -> f32 {
    let each = select(vec4f(NONE), max(near - 1.0, vec4f(start)), near + 1.0 >= vec4f(start));
    return min(min(each.x, each.y), min(each.z, each.w));
}

/// All the ink at a texel, as far as it has come in.
fn revealed_ink(at: vec2f, blur: f32, params: Params) -> vec4f {
    let count = text_box().counts[params.by];
    let at_once = select(max(params.overlap * count, 1.0), 1.0, params.style == TYPE);
    var begun = saturate(params.reveal) * (count - 1.0 + at_once);
    if params.style == TYPE {
        begun = ceil(begun - 1e-3);
    }
    let near = owners_near(at, params);
    // First come all that are at rest, as one, and then each that is near and still on its way.
    var owners = vec2f(0.0, max(floor(begun - at_once + 1.001), 0.0));
    var sum = vec4f(0.0);
    while owners.x < min(begun, count) {
        sum += arriving_ink(at, blur, owners, saturate((begun - owners.x) / at_once), params);
        owners = first_near(near, owners.y) + vec2f(0.0, 1.0);
    }
    return sum / max(sum.a, 1.0);
}

/// How much of a pixel a box with round corners covers. `at` is from the box's middle.
fn box_cover(at: vec2f, half_size: vec2f, wanted_radius: f32) -> f32 {
    let radius = clamp(wanted_radius, 0.0, min(half_size.x, half_size.y));
    let beyond = abs(at) - half_size + radius;
    let distance = length(max(beyond, vec2f(0.0))) + min(max(beyond.x, beyond.y), 0.0) - radius;
    return saturate(0.5 - distance);
}

/// `paint` is premultiplied.
fn painted(pixel: Pixel, paint: vec4f) -> Pixel {
    var out = pixel;
    out.color = pixel.color * (1.0 - paint.a) + paint.rgb;
    out.alpha = mix(pixel.alpha, 1.0, paint.a);
    return out;
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let box = text_box();
    if params.reveal <= 0.0 || box.counts.x == 0.0 {
        return pixel;
    }
    let unit = min(frame.size.x, frame.size.y);
    let side = vec2f(f32(params.anchor % 3u), f32(params.anchor / 3u)) / 2.0;
    let padding = params.padding * box.em * f32(params.plate.a > 0.0);
    let inset = params.margin * unit + padding;
    let room = frame.size - box.size - 2.0 * inset;
    // A text that is too large for its margins gives them up evenly. Whole pixels keep it sharp.
    let start = round(inset + select(side, vec2f(0.5), room < vec2f(0.0)) * room);
    let within = pixel.uv * frame.size - start - params.offset * unit;

    var out = pixel;
    let from_middle = within - box.size / 2.0;
    let half_plate = box.size / 2.0 + padding;
    if params.plate.a > 0.0 && all(abs(from_middle) < half_plate + 1.0) {
        let cover = box_cover(from_middle, half_plate, params.radius * box.em);
        let shown = smoothstep(0.0, PLATE_LEAD, params.reveal);
        out = painted(out, vec4f(params.plate.rgb, 1.0) * params.plate.a * cover * shown);
    }

    let at = within + box.corner;
    if any(at < vec2f(0.0)) || any(at > vec2f(textureDimensions(text))) {
        return out;
    }
    // One loop paints both layers: a software renderer pays for each call, even in a branch that it
    // does not take.
    for (var layer = u32(params.shadow.a <= 0.0); layer < 2u; layer++) {
        let shadow_em = f32(layer == 0u) * box.em;
        let home = at - vec2f(0.0, SHADOW_DROP * shadow_em);
        var paint = revealed_ink(home, SHADOW_BLUR * shadow_em, params);
        if layer == 0u {
            paint = vec4f(params.shadow.rgb, 1.0) * params.shadow.a * paint.a * (2.0 - paint.a);
        }
        out = painted(out, paint * params.color.a);
    }
    return out;
}
