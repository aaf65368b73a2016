//! Lets the sun through the traveller's wings, and reddens them to stand clear of the fields.

struct Params {
    /// Multiplies their colour.
    red: vec3f, // = "#d85050"
    /// How far it does so.
    depth: f32, // = 1 range(0, 1)
    /// Of their lines.
    ink: vec3f, // = "#781c20"
}

fn surface(surface: Surface, params: Params) -> Surface {
    var out = surface;
    let tint = pow(max(params.red, vec3f(1e-6)), vec3f(params.depth));
    out.color *= tint;
    out.emissive *= tint;
    out.unlit = true;
    out.outline = vec4f(params.ink, 1.0);
    return out;
}
