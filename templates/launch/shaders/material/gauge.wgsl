//! Lights the marks of a scale, whose u goes from 0 to 1, as far as `level`.

struct Params {
    /// Of the lit marks.
    color: vec3f, // = "#ff6a2b"
    /// The share that are lit.
    level: f32, // = 1 range(0, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let past = params.level - surface.uv.x;
    // The newest are white hot.
    let lit = 2.0 * params.color + 1.5 * exp(-18.0 * abs(past));
    var out = surface;
    out.emissive = select(vec3f(0.04), lit, past >= 0.0);
    return out;
}
