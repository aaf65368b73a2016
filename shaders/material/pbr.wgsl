//! Sets how rough and how metallic the surface is.

struct Params {
    /// 0 is a mirror, 1 is matte.
    roughness: f32, // = 0.5 range(0, 1)
    /// 1 tints the reflections with the surface's colour and leaves no diffuse light.
    metallic: f32, // = 0 range(0, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    var out = surface;
    out.roughness = params.roughness;
    out.metallic = params.metallic;
    return out;
}
