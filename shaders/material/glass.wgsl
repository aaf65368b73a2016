//! Glass, a gem or a liquid: the surface shows what is behind it, bent, blurred and tinted.
//!
//! It needs no `alpha_mode`.

struct Params {
    /// Multiplies the surface's colour, which tints what is seen through it at any thickness.
    color: vec3f, // = "#ffffff"
    /// 0 is clear, 1 is frosted.
    roughness: f32, // = 0 range(0, 1)
    /// The index of refraction: water's is 1.33, glass's 1.5 and diamond's 2.42.
    ior: f32, // = 1.5 range(1, 2.5)
    /// How far light travels inside, in scene units. 0 is a thin wall, which bends nothing.
    thickness: f32, // = 0.5 range(0, 5)
    /// The share of the entering light that passes through. The rest is scattered, as by paint.
    transmission: f32, // = 1 range(0, 1)
    /// What white light turns into over `attenuation_distance`.
    attenuation_color: vec3f, // = "#ffffff"
    /// In scene units; 0 absorbs nothing.
    attenuation_distance: f32, // = 0 range(0, 5)
    /// How far the colours part, as 20 over the Abbe number: diamond's is 0.36.
    dispersion: f32, // = 0 range(0, 5)
}

fn surface(surface: Surface, params: Params) -> Surface {
    var out = surface;
    out.color *= params.color;
    out.roughness = params.roughness;
    out.metallic = 0.0;
    out.ior = params.ior;
    out.thickness = params.thickness;
    out.transmission = params.transmission;
    out.attenuation_color = params.attenuation_color;
    out.attenuation_distance = params.attenuation_distance;
    out.dispersion = params.dispersion;
    return out;
}
