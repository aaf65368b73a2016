//! The ACES filmic tone map: strong contrast, and highlights that burn to white.
//!
//! Stephen Hill's rational fit of the reference and output transforms, between his two colour
//! matrices. The light is first divided by 0.6, so that exposures match three.js.

struct Params {
    /// Multiplies the light first.
    exposure: f32, // = 1 range(0, 4)
}

// Written row by row, so a colour multiplies them from the left.
const INTO_ACES = mat3x3f(
    0.59719, 0.35458, 0.04823,
    0.07600, 0.90834, 0.01566,
    0.02840, 0.13383, 0.83777,
);
const OUT_OF_ACES = mat3x3f(
    1.60475, -0.53108, -0.07367,
    -0.10208, 1.10813, -0.00605,
    -0.00327, -0.07276, 1.07602,
);

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let x = max(pixel.color * (params.exposure / 0.6), vec3f(0.0)) * INTO_ACES;
    let fitted = (x * (x + 0.0245786) - 0.000090537) / (x * (0.983729 * x + 0.432951) + 0.238081);
    var out = pixel;
    out.color = saturate(fitted * OUT_OF_ACES);
    return out;
}
