//! Deep space as a screen print: a nebula in flat, inked layers.

import package::lib::color::mix_evenly;
import package::lib::heavens::sky_ray;
import package::lib::noise::{curl, noise};
import package::lib::stroke::contours;

struct Params {
    /// Of empty space.
    dark: vec3f, // = "#141a3c"
    /// Of the nebula's thickest layer.
    gas: vec3f, // = "#4a4384"
}

/// `value` rounded down, with each step one pixel wide.
fn terraces(value: f32) -> f32 {
    return round(value) - saturate(0.5 - (value - round(value)) / max(fwidth(value), 1e-6));
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let d = sky_ray(pixel.uv).xyz;
    let line = 1.2 * frame.framed_size.y / 1080.0;

    // The nebula is a slanting band, frayed by eddies.
    let swirled = d + 0.035 * curl(5.0 * d);
    let across = dot(swirled, vec3f(-0.42, 0.9, -0.05));
    let fray = 0.3 * noise(swirled * vec3f(3.0, 7.0, 3.0));
    let gas = 5.0 * (exp(-22.0 * across * across) + fray) - 0.4;
    var color = mix_evenly(params.dark, params.gas, saturate(mix(terraces(gas), gas, 0.3) / 5.0));
    color = mix(color, params.gas * 1.6, 0.35 * contours(gas, line) * saturate(gas));

    var out = pixel;
    out.color = color;
    return out;
}
