//! Lets the sun through the traveller's wings, and reddens them so that they stand clear of the fields.

struct Params {
    /// Multiplies their colour.
    red: vec3f, // = "#e88078"
    /// How far it does so.
    depth: f32, // = 1 range(0, 1)
    /// Of their lines.
    ink: vec3f, // = "#882420"
}

fn surface(surface: Surface, params: Params) -> Surface {
    var out = surface;
    out.color *= mix(vec3f(1.0), params.red, params.depth);
    out.unlit = true;
    out.outline = vec4f(params.ink, 1.0);
    return out;
}
