//! Chooses the colour of the lines that the `outline` post effect draws round this object.
//!
//! With no `color`, a line is the surface's colour so far times `shade`,
//! so put it last in the stack.

struct Params {
    /// Colour of the lines. Its alpha is how far it replaces the darker shade of the surface.
    color: vec4f, // = "#00000000"
    /// Multiplies the surface's colour to give that darker shade.
    shade: vec3f, // = "#6b6288"
    /// How strongly the lines show; 0 draws none.
    strength: f32, // = 1 range(0, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    var out = surface;
    let ink = mix(surface.color * params.shade, params.color.rgb, params.color.a);
    out.outline = vec4f(ink, params.strength);
    return out;
}
