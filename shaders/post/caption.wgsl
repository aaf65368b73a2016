//! Sets a title or a paragraph against the picture's edges, whatever its shape.
//!
//! Its entry also takes `font`, `weight`, `size`, `width` and the other keys of a text. As an overlay
//! it stays sharp at any render scale, and no tone map dims it.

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
    padding: vec2f, // = [0.7, 0.45] range(0, 2)
    /// Of the plate's corners, in ems.
    radius: f32, // = 0.3 range(0, 2)
    /// A soft shadow under the letters.
    shadow: vec4f, // = "#00000000"
    /// From 0, with nothing shown, to 1 with all of it, in the order of reading.
    reveal: f32, // = 1 range(0, 1)
    /// What comes in as one.
    by: u32, // = "letter" one_of("letter", "word", "line")
    /// How each comes in.
    style: u32, // = "rise" one_of("rise", "fade", "blur", "type")
    /// The share of them that are on their way in at once.
    overlap: f32, // = 0.3 range(0, 1)
}

const RISE = 0u;
const BLUR = 2u;
const TYPE = 3u;
/// In ems.
const RISE_FROM = 0.35;
const BLUR_FROM = 0.22;
const SHADOW_BLUR = 0.09;
const SHADOW_DROP = 0.05;
/// The share of `reveal` over which the plate comes in.
const PLATE_LEAD = 0.15;

/// `at` is in the text's texels, and `blur` is a radius in them.
fn ink_at(at: vec2f, blur: f32) -> vec4f {
    let size = vec2f(textureDimensions(text));
    if blur < 0.3 {
        return textureSampleLevel(text, linear_clamp, at / size, 0.0);
    }
    // A spiral of taps hides the squares of the coarser levels.
    let level = log2(max(0.7 * blur, 1.0));
    var sum = vec4f(0.0);
    for (var tap = 0.5; tap < 12.0; tap += 1.0) {
        let angle = 2.39996 * tap;
        let offset = vec2f(cos(angle), sin(angle)) * sqrt(tap / 12.0) * blur;
        let texel = textureSampleLevel(text, linear_clamp, (at + offset) / size, level);
        sum += vec4f(texel.rgb * texel.a, texel.a);
    }
    return vec4f(sum.rgb / max(sum.a, 1e-5), sum.a / 12.0);
}

fn order_at(at: vec2f) -> vec4f {
    let last = vec2i(textureDimensions(text_order)) - 1;
    return textureLoad(text_order, clamp(vec2i(at), vec2i(0), last), 0);
}

/// How far a letter, a word or a line has come in.
fn arrival(number: f32, params: Params) -> f32 {
    let count = max(text_box().counts[params.by], 1.0);
    if params.style == TYPE {
        return f32(params.reveal * count > number + 1e-3);
    }
    let at_once = max(params.overlap * count, 1.0);
    return saturate((params.reveal * (count - 1.0 + at_once) - number) / at_once);
}

/// The ink at a texel, as far as it has come in.
fn revealed(at: vec2f, blur: f32, params: Params) -> vec4f {
    if params.reveal >= 1.0 {
        return ink_at(at, blur);
    }
    let em = text_box().em;
    var home = at;
    var number = order_at(at)[params.by];
    if params.style == RISE {
        // What shows here may belong to the line above, and still be on its way up.
        number = order_at(at - vec2f(0.0, 0.5 * RISE_FROM * em))[params.by];
        let left = 1.0 - arrival(number, params);
        home.y -= RISE_FROM * em * left * left * left;
    }
    let share = arrival(number, params);
    let haze = f32(params.style == BLUR) * BLUR_FROM * em * (1.0 - share) * (1.0 - share);
    var ink = ink_at(home, blur + haze);
    if params.style == RISE && blur == 0.0 {
        // The room of the letters on either side of `home` is the line's, too.
        let own = order_at(home)[params.by];
        ink.a *= f32(own == number || arrival(own, params) >= share);
    }
    ink.a *= smoothstep(0.0, 1.0, share);
    return ink;
}

/// How much of a pixel a box with round corners covers. `at` is from the box's middle.
fn box_cover(at: vec2f, half_size: vec2f, wanted_radius: f32) -> f32 {
    let radius = clamp(wanted_radius, 0.0, min(half_size.x, half_size.y));
    let beyond = abs(at) - half_size + radius;
    let distance = length(max(beyond, vec2f(0.0))) + min(max(beyond.x, beyond.y), 0.0) - radius;
    return saturate(0.5 - distance);
}

fn painted(pixel: Pixel, color: vec3f, cover: f32) -> Pixel {
    var out = pixel;
    out.color = mix(pixel.color, color, cover);
    out.alpha = mix(pixel.alpha, 1.0, cover);
    return out;
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let box = text_box();
    let unit = min(frame.size.x, frame.size.y);
    let side = vec2f(f32(params.anchor % 3u), f32(params.anchor / 3u)) / 2.0;
    let padding = params.padding * box.em;
    let inset = params.margin * unit + padding * f32(params.plate.a > 0.0);
    let room = frame.size - box.size - 2.0 * inset;
    // A text that is too large for its margins gives them up evenly. Whole pixels keep it sharp.
    let start = round(inset + select(side, vec2f(0.5), room < vec2f(0.0)) * room);
    let within = pixel.uv * frame.size - start - params.offset * unit;

    var out = pixel;
    let plate = box_cover(within - box.size / 2.0, box.size / 2.0 + padding, params.radius * box.em);
    let has_plate = smoothstep(0.0, PLATE_LEAD, params.reveal) * f32(box.counts.x > 0.0);
    out = painted(out, params.plate.rgb, params.plate.a * plate * has_plate);

    let at = within + box.corner;
    if any(at < vec2f(0.0)) || any(at > vec2f(textureDimensions(text))) {
        return out;
    }
    if params.shadow.a > 0.0 {
        let shade = revealed(at - vec2f(0.0, SHADOW_DROP * box.em), SHADOW_BLUR * box.em, params).a;
        let dense = 1.0 - (1.0 - shade) * (1.0 - shade);
        out = painted(out, params.shadow.rgb, params.shadow.a * params.color.a * dense);
    }
    let ink = revealed(at, 0.0, params);
    return painted(out, mix(params.color.rgb, ink.rgb, order_at(at).w), ink.a * params.color.a);
}
