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
    /// A box behind it, which comes and goes with the letters.
    plate: vec4f, // = "#00000000"
    /// The plate's room round the text, across and down, in ems.
    padding: vec2f, // = [0.8, 0.55] range(0, 2)
    /// Of the plate's corners, in ems.
    radius: f32, // = 0.3 range(0, 2)
    /// A wide, soft shadow, which keeps light letters legible on a bright picture.
    shadow: vec4f, // = "#00000055"
    /// From 0, with nothing shown, to 1 with all of it, in the order of reading.
    reveal: f32, // = 1 range(0, 1)
    /// At 1 all of it has gone, in the same order.
    leave: f32, // = 0 range(0, 1)
    /// What comes in as one. Scripts whose letters join, such as Arabic, look best by word.
    by: u32, // = "letter" one_of("letter", "word", "line")
    /// How each comes in, and leaves.
    style: u32, // = "rise" one_of("rise", "fade", "blur", "type")
    /// The share of them that are on their way at once.
    overlap: f32, // = 0.3 range(0, 1)
}

const RISE = 0u;
const FADE = 1u;
const BLUR = 2u;
const TYPE = 3u;
/// In ems.
const RISE_FROM = 0.45;
const BLUR_FROM = 0.3;
const SHADOW_DROP = 0.06;
/// Between the points from which the shadow and the plate are spread.
const GRID = 0.6;
/// How fast the shadow deepens with the ink near it. Thin letters cover little of their room.
const SHADOW_GAIN = 8.0;
/// How far ink may lie above or below the room of its line, in ems.
const OVERHANG = 0.3;
/// The plate is whole where the letters are this opaque.
const PLATE_LEAD = 0.6;
const BLUR_TAPS = 32u;
/// Beyond the number of any letter.
const NONE = 1e6;

/// How far the text has come and gone, counted in its letters, words or lines.
struct Progress {
    /// How many have begun to come in, and how many to leave.
    begun: vec2f,
    /// How many are on their way together.
    at_once: f32,
}

/// A count that a compiler cannot know, so that its loop stays one. A software renderer would run
/// an unrolled loop for every pixel of the picture, even those that have returned.
fn turns(count: u32) -> u32 {
    return count * u32(frame.size.x > 0.0);
}

fn progress_of(params: Params) -> Progress {
    let count = text_box().counts[params.by];
    let shares = saturate(vec2f(params.reveal, params.leave));
    if params.style == TYPE {
        return Progress(ceil(shares * count - 1e-3), 1.0);
    }
    let at_once = max(params.overlap * count, 1.0);
    return Progress(shares * (count - 1.0 + at_once), at_once);
}

/// The share of its way in that one has yet to come, and of its way out that it has gone.
fn away_of(owner: f32, progress: Progress) -> vec2f {
    let made = saturate((progress.begun - owner) / progress.at_once);
    return vec2f(1.0 - made.x, made.y);
}

/// One that moves is opaque before it comes to rest, or little of its move would be seen.
fn opacity_of(away: vec2f, params: Params) -> f32 {
    let span = select(0.65, 1.0, params.style == FADE);
    return smoothstep(0.0, span, 1.0 - away.x) * smoothstep(0.0, span, 1.0 - away.y);
}

fn order_at(at: vec2f) -> vec4f {
    let last = vec2i(textureDimensions(text_order)) - 1;
    return textureLoad(text_order, clamp(vec2i(at), vec2i(0), last), 0);
}

/// The premultiplied ink of a texel, if its letter, word or line is in the range `owners`.
fn own_ink(at: vec2f, owners: vec2f, params: Params) -> vec4f {
    let order = order_at(at);
    let uv = (floor(at) + 0.5) / vec2f(textureDimensions(text));
    let ink = textureSampleLevel(text, linear_clamp, uv, 0.0);
    let is_own = owners.x <= order[params.by] && order[params.by] < owners.y;
    return vec4f(mix(params.color.rgb, ink.rgb, order.w), 1.0) * ink.a * f32(is_own);
}

/// Filtered by hand, as a sampler would bring in the ink of other letters. `blur` is in texels.
fn filtered_ink(at: vec2f, blur: f32, owners: vec2f, params: Params) -> vec4f {
    let is_sharp = blur < 0.3;
    // Each pixel turns a spiral of taps by Jimenez's interleaved gradient noise (2014).
    let angle = TAU * fract(52.98292 * fract(dot(floor(at), vec2f(0.06711056, 0.00583715))));
    let golden_turn = mat2x2f(-0.737369, 0.675490, -0.675490, -0.737369);
    var direction = vec2f(cos(angle), sin(angle));
    var sum = vec4f(0.0);
    for (var tap = 0u; tap < turns(select(BLUR_TAPS, 4u, is_sharp)); tap++) {
        var texel = floor(at - 0.5) + 0.5 + vec2f(vec2u(tap % 2u, tap / 2u));
        var weight = (1.0 - abs(at.x - texel.x)) * (1.0 - abs(at.y - texel.y));
        if !is_sharp {
            weight = 1.0 / f32(BLUR_TAPS);
            texel = at + direction * blur * sqrt(1.0 - sqrt(1.0 - (f32(tap) + 0.5) * weight));
            direction = golden_turn * direction;
        }
        sum += weight * own_ink(texel, owners, params);
    }
    return sum;
}

/// What some letters, words or lines paint at a texel when they are `away` from their rest.
fn moving_ink(at: vec2f, owners: vec2f, away: vec2f, params: Params) -> vec4f {
    let em = text_box().em;
    let eased = away * away * away;
    let drop = f32(params.style == RISE) * RISE_FROM * em * (eased.x - eased.y);
    let blur = f32(params.style == BLUR) * BLUR_FROM * em * max(away.x, away.y);
    return filtered_ink(at - vec2f(0.0, drop), blur, owners, params) * opacity_of(away, params);
}

/// The owners of the rooms above and below a texel. Ink on its way may reach it from those rooms
/// and from their neighbours in the line.
fn owners_near(at: vec2f, params: Params) -> vec4f {
    var near = vec4f(0.0);
    for (var probe = 0u; probe < turns(4u); probe++) {
        let down = (f32(probe) / 1.5 - 1.0) * (RISE_FROM + OVERHANG) * text_box().em;
        near = vec4f(near.yzw, order_at(at + vec2f(0.0, down))[params.by]);
    }
    return near;
}

/// The first number from `start` on that is within 1 of any of `near`.
fn first_near(near: vec4f, start: f32) -> f32 {
    let each = select(vec4f(NONE), max(near - 1.0, vec4f(start)), near + 1.0 >= vec4f(start));
    return min(min(each.x, each.y), min(each.z, each.w));
}

/// All the ink at a texel, as far as it has come and gone.
fn shown_ink(at: vec2f, progress: Progress, params: Params) -> vec4f {
    let near = owners_near(at, params);
    let end = min(progress.begun.x, text_box().counts[params.by]);
    let first_at_rest = ceil(progress.begun.y);
    let end_of_rest = floor(progress.begun.x - progress.at_once + 1.001);
    // All that are at rest are painted as one, and of the others each that is near.
    var owner = min(first_near(near, 0.0), first_at_rest);
    var sum = vec4f(0.0);
    while owner < end {
        let next = max(owner + 1.0, select(0.0, end_of_rest, owner == first_at_rest));
        sum += moving_ink(at, vec2f(owner, next), away_of(owner, progress), params);
        owner = min(first_near(near, next), select(NONE, first_at_rest, next <= first_at_rest));
    }
    return sum / max(sum.a, 1.0);
}

/// The cubic B-spline, along each axis.
fn spline_weight(offset: vec2f) -> f32 {
    let outer = max(2.0 - abs(offset), vec2f(0.0));
    let inner = max(1.0 - abs(offset), vec2f(0.0));
    let weights = (outer * outer * outer - 4.0 * inner * inner * inner) / 6.0;
    return weights.x * weights.y;
}

/// How much ink shows round a texel, and how much of the text there has come and not gone. Both are
/// read on a grid that is fixed to the text, so that they have no grain and no letter's edges.
fn surroundings(at: vec2f, progress: Progress, params: Params) -> vec2f {
    let has_surroundings = params.shadow.a > 0.0 || params.plate.a > 0.0;
    let spacing = max(GRID * text_box().em, 1.0);
    var sum = vec2f(0.0);
    for (var tap = 0u; tap < turns(16u * u32(has_surroundings)); tap++) {
        let point = floor(at / spacing) - 1.0 + vec2f(vec2u(tap % 4u, tap / 4u));
        let uv = point * spacing / vec2f(textureDimensions(text));
        let ink = textureSampleLevel(text, linear_clamp, uv, log2(spacing)).a;
        let away = away_of(order_at(point * spacing)[params.by], progress);
        let weight = spline_weight(at / spacing - point) * opacity_of(away, params);
        sum += weight * vec2f(ink * f32(all(uv == saturate(uv))), 1.0);
    }
    return sum;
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
    if params.reveal <= 0.0 || params.leave >= 1.0 || box.counts.x == 0.0 {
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

    let at = within + box.corner;
    let size = vec2f(textureDimensions(text));
    let beyond = max(-at, at - size);
    if any(beyond > max(padding, vec2f(2.0 * GRID * box.em))) {
        return pixel;
    }

    let progress = progress_of(params);
    let around = surroundings(at - vec2f(0.0, SHADOW_DROP * box.em), progress, params);
    let shadow = params.shadow.a * params.color.a * (1.0 - exp(-SHADOW_GAIN * around.x));
    var out = painted(pixel, vec4f(params.shadow.rgb, 1.0) * shadow);

    let half_size = box.size / 2.0;
    let cover = box_cover(within - half_size, half_size + padding, params.radius * box.em);
    let plate = params.plate.a * cover * smoothstep(0.0, PLATE_LEAD, around.y);
    out = painted(out, vec4f(params.plate.rgb, 1.0) * plate);

    if any(beyond > vec2f(0.0)) {
        return out;
    }
    return painted(out, shown_ink(at, progress, params) * params.color.a);
}
