//! A bank of mist that the sky, and whatever is drawn in it, sinks into.
//! List it last in `background`.

import package::lib::color::mix_evenly;
import package::lib::heavens::{angles_of, sky_ray};

struct Params {
    /// Give `atmosphere` the same colour, and the horizon dissolves.
    color: vec3f, // = "#ccf2ff"
    /// The elevations, in degrees, at which it hides everything and nothing.
    between: vec2f, // = [0, 10] range(-45, 45)
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let clear = smoothstep(params.between.x, params.between.y, angles_of(sky_ray(pixel.uv).xyz).y);
    var out = pixel;
    out.color = mix_evenly(params.color, pixel.color, clear);
    return out;
}
