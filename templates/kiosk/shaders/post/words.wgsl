//! Sets a text at the picture's left edge or on a button, in one of two languages.
//!
//! Its entry also takes `size`, `leading`, `font` and the other keys of a text.

/// The words in English.
var english: texture_2d<f32>; // = "" text
/// The same in Greek.
var greek: texture_2d<f32>; // = "" text

struct Params {
    /// Chooses the language.
    in_greek: bool, // = false
    /// From the top, as a share of the picture's shorter side. Below 0, from the bottom.
    top: f32, // = 0.07 range(-1, 1)
    /// Above 0, the text is centred this far from the left, in the same measure.
    middle: f32, // = 0 range(0, 1)
    /// Of the letters.
    color: vec3f, // = "#f7ecd4"
}

const MARGIN = 0.07;

fn ink(letters: texture_2d<f32>, box: TextBox, uv: vec2f, params: Params) -> f32 {
    let unit = min(frame.size.x, frame.size.y);
    let left = select(MARGIN * unit, params.middle * unit - 0.5 * box.size.x, params.middle > 0.0);
    let top = params.top * unit + f32(params.top < 0.0) * frame.size.y;
    let texel = vec2i(uv * frame.size) - vec2i(round(vec2f(left, top) - box.corner));
    if any(texel < vec2i(0)) || any(texel >= vec2i(textureDimensions(letters))) {
        return 0.0;
    }
    return textureLoad(letters, texel, 0).a;
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let first = ink(english, english_box(), pixel.uv, params);
    let second = ink(greek, greek_box(), pixel.uv, params);
    let cover = select(first, second, params.in_greek);
    var out = pixel;
    // It blends in about sRGB, since linear light makes pale letters bold and dark ones thin.
    let blend = mix(sqrt(max(pixel.color, vec3f(0.0))), sqrt(params.color), cover);
    out.color = select(blend * blend, mix(pixel.color, params.color, cover), is_encoded);
    return out;
}
