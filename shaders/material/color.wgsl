//! Paints the surface one colour.

struct Params {
    /// The colour. Its alpha multiplies the surface's.
    color: vec4f, // = "#d9cdb8"
}

fn surface(surface: Surface, params: Params) -> Surface {
    var out = surface;
    out.color = params.color.rgb;
    out.alpha *= params.color.a;
    return out;
}
