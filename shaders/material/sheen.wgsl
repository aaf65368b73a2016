//! The soft shine of velvet and other cloth, brightest where the surface turns away.

struct Params {
    /// Of the fibres; black is no sheen.
    color: vec3f, // = "#cccccc"
    /// Low keeps the shine to the rim, and high spreads it over the surface.
    roughness: f32, // = 0.5 range(0, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    var out = surface;
    out.sheen_color = params.color;
    out.sheen_roughness = params.roughness;
    return out;
}
