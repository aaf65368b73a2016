//! A background: the night sky, with a glow along the horizon.

import package::lib::sky::sky;

struct Params {
    /// Of the glow.
    color: vec3f, // = "#ff6a2b"
    /// 0 is night, and 1 is daybreak.
    dawn: f32, // = 1 range(0, 1)
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    var out = pixel;
    out.color = sky(normalize(pixel.position - frame.camera.position), params.color, params.dawn);
    return out;
}
