//! Colour measures and conversions. Colours are linear Rec. 709 unless a function says otherwise.

/// The relative luminance of `c`, a linear colour, by the weights of ITU-R BT.709. White gives 1.
fn luminance(c: vec3f) -> f32 {
    return dot(c, vec3f(0.2126, 0.7152, 0.0722));
}

/// The largest of the three channels of the colour `c`, linear or encoded.
fn peak(c: vec3f) -> f32 {
    return max(c.r, max(c.g, c.b));
}

/// `c`, a linear colour, with its distance from the grey of equal luminance scaled by `saturation`:
/// 0 gives that grey, and 1 changes nothing. No channel falls below 0.
fn with_saturation(c: vec3f, saturation: f32) -> vec3f {
    return max(mix(vec3f(luminance(c)), c, saturation), vec3f(0.0));
}

/// RGB from a hue (x, in turns, with red at 0), a saturation (y, 0 to 1) and a value (z, the
/// largest channel). It applies no curve: pass the result to `to_linear` to match a colour picker.
fn from_hsv(hsv: vec3f) -> vec3f {
    let pure = saturate(abs(6.0 * fract(hsv.x - vec3f(0.0, 1.0, 2.0) / 3.0) - 3.0) - 1.0);
    return hsv.z * mix(vec3f(1.0), pure, hsv.y);
}

/// `c`, a linear colour, turned about the grey axis by `turns`: a third takes red to green. No
/// channel falls below 0.
fn turn_hue(c: vec3f, turns: f32) -> vec3f {
    let axis = vec3f(0.57735027);
    let angle = 6.28318531 * turns;
    return max(mix(axis * dot(axis, c), c, cos(angle)) + cross(axis, c) * sin(angle), vec3f(0.0));
}

/// The linear colour that is `share` (0 to 1) of the way from `a` to `b`, in steps that the eye
/// sees as nearly even. It mixes square roots, so neither may be negative.
fn mix_evenly(a: vec3f, b: vec3f, share: f32) -> vec3f {
    let root = mix(sqrt(a), sqrt(b), share);
    return root * root;
}
