//! Grades the picture: lift, gain, saturation, contrast and gamma, in that order.
//!
//! c becomes gain · (c + lift · (1 - c)), is saturated, and then becomes
//! (0.18 · (c / 0.18)^contrast)^(1 / gamma).

import package::lib::color::with_saturation;

struct Params {
    /// 0 is grey, 1 changes nothing.
    saturation: f32, // = 1 range(0, 2)
    /// Spreads tones away from middle grey; 1 changes nothing.
    contrast: f32, // = 1 range(0.5, 2)
    /// The colour that black becomes.
    lift: vec3f, // = "#000000"
    /// Above 1 brightens a channel's middle tones.
    gamma: vec3f, // = [1, 1, 1] range(0.2, 3)
    /// The colour that white becomes.
    gain: vec3f, // = "#ffffff"
}

const MIDDLE_GREY_STOP = log2(0.18);

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let lifted = pixel.color + params.lift * saturate(1.0 - pixel.color);
    let stops = log2(max(with_saturation(params.gain * lifted, params.saturation), vec3f(1e-20)));
    var out = pixel;
    let contrasted = (stops - MIDDLE_GREY_STOP) * params.contrast + MIDDLE_GREY_STOP;
    out.color = exp2(contrasted / max(params.gamma, vec3f(0.01)));
    return out;
}
