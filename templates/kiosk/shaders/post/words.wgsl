//! Sets a text at the picture's left edge, in one of two languages.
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
    /// Of the letters.
    color: vec3f, // = "#f7ecd4"
}

const MARGIN = 0.07;

fn ink(letters: texture_2d<f32>, place: vec2f) -> f32 {
    let texel = vec2i(floor(place));
    let within = clamp(texel, vec2i(0), vec2i(textureDimensions(letters)) - 1);
    return textureLoad(letters, within, 0).a * f32(all(texel == within));
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let unit = min(frame.size.x, frame.size.y);
    let corner = vec2f(MARGIN, params.top) * unit + vec2f(0.0, f32(params.top < 0.0) * frame.size.y);
    let place = pixel.uv * frame.size - corner;
    let first = ink(english, place + english_box().corner);
    let second = ink(greek, place + greek_box().corner);
    var out = pixel;
    out.color = mix(pixel.color, params.color, select(first, second, params.in_greek));
    return out;
}
