//! A clear varnish over the surface, as on car paint. It stays smooth over a normal map.

struct Params {
    /// 0 is bare, 1 is fully coated.
    amount: f32, // = 1 range(0, 1)
    /// Of the coat; the surface under it keeps its own.
    roughness: f32, // = 0.08 range(0, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    var out = surface;
    out.clearcoat = params.amount;
    out.clearcoat_roughness = params.roughness;
    return out;
}
