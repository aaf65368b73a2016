//! Lets the sun through the traveller's wings, and reddens them so that they stand clear of the fields.

struct Params {
    /// Multiplies them at the roots, where they match her dress.
    root: vec3f, // = "#ffd8c0"
    /// Multiplies them at the tips.
    tip: vec3f, // = "#f8b0a8"
    /// Of their lines.
    ink: vec3f, // = "#a8301c"
}

const SHOULDERS = vec3f(0.0, 1.1, 0.25);

fn surface(surface: Surface, params: Params) -> Surface {
    let reach = distance(surface.local, SHOULDERS);
    var out = surface;
    out.color *= mix(params.root, params.tip, smoothstep(0.4, 1.6, reach));
    out.unlit = true;
    out.outline = vec4f(params.ink, 1.0);
    return out;
}
