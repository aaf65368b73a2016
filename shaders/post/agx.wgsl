//! The AgX tone map: gentle contrast, and bright colours that fade to white with little change of
//! hue.
//!
//! After Troy Sobotka: pull the primaries towards grey, take 16.5 stops as 0 to 1, apply an S-curve
//! (Benjamin Wrensch's polynomial fit), and push the primaries out again.

struct Params {
    /// Multiplies the light first.
    exposure: f32, // = 1 range(0, 4)
}

const INSET = mat3x3f(
    0.842479, 0.042328, 0.042376,
    0.078434, 0.878469, 0.078434,
    0.079224, 0.079166, 0.879143,
);
const OUTSET = mat3x3f(
    1.196879, -0.052897, -0.052972,
    -0.098021, 1.151903, -0.098043,
    -0.099030, -0.098961, 1.151074,
);
const LOWEST_STOP = -12.47393;

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let light = INSET * max(pixel.color * params.exposure, vec3f(1e-10));
    let x = saturate((log2(light) - LOWEST_STOP) / 16.5);
    let high_terms = ((15.5 * x - 40.14) * x + 31.96) * x - 6.868;
    let curve = ((high_terms * x + 0.4298) * x + 0.1191) * x - 0.00232;
    var out = pixel;
    out.color = pow(clamp(OUTSET * curve, vec3f(1e-6), vec3f(1.0)), vec3f(2.2));
    return out;
}
