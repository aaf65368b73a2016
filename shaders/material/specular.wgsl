//! Sets how strongly, and in what colour, a surface that is not metal reflects.
//!
//! Head on it reflects ((ior − 1) / (ior + 1))² × color × amount, and at a grazing angle `amount`.

struct Params {
    /// 0 leaves only diffuse light.
    amount: f32, // = 1 range(0, 1)
    /// Tints the reflections, except at a grazing angle.
    color: vec3f, // = "#ffffff"
    /// The index of refraction. Without this module it is 1.5, which reflects 4%; 2 reflects 11%.
    ior: f32, // = 2 range(1, 3)
}

fn surface(surface: Surface, params: Params) -> Surface {
    var out = surface;
    out.specular = params.amount;
    out.specular_color = params.color;
    out.ior = params.ior;
    return out;
}
