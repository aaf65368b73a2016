//! Leaves the picture as it is: no tone map, or no antialiasing.

struct Params {
    /// Multiplies the light. What passes 1 is clipped.
    exposure: f32, // = 1 range(0, 4)
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    var out = pixel;
    out.color *= params.exposure;
    return out;
}
