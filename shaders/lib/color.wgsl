//! Colour measures and conversions. Colours are linear Rec. 709 unless a function says otherwise.

/// Relative luminance, with the weights of ITU-R BT.709.
fn luminance(c: vec3f) -> f32 {
    return dot(c, vec3f(0.2126, 0.7152, 0.0722));
}

/// The largest channel.
fn peak(c: vec3f) -> f32 {
    return max(c.r, max(c.g, c.b));
}

/// Scales the distance from the grey of the same luminance: 0 is that grey, 1 changes nothing.
fn with_saturation(c: vec3f, saturation: f32) -> vec3f {
    return max(mix(vec3f(luminance(c)), c, saturation), vec3f(0.0));
}

/// A colour from hue (in turns, red at 0), saturation and value.
fn from_hsv(hsv: vec3f) -> vec3f {
    let pure = saturate(abs(6.0 * fract(hsv.x - vec3f(0.0, 1.0, 2.0) / 3.0) - 3.0) - 1.0);
    return hsv.z * mix(vec3f(1.0), pure, hsv.y);
}

/// Turns a colour about the grey axis. A third of a turn takes red to green.
fn turn_hue(c: vec3f, turns: f32) -> vec3f {
    let axis = vec3f(0.57735027);
    let angle = 6.28318531 * turns;
    return max(mix(axis * dot(axis, c), c, cos(angle)) + cross(axis, c) * sin(angle), vec3f(0.0));
}

/// Mixes two colours by their square roots, which the eye sees as nearly even steps.
fn mix_evenly(a: vec3f, b: vec3f, share: f32) -> vec3f {
    let root = mix(sqrt(a), sqrt(b), share);
    return root * root;
}
