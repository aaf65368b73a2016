//! Prints far scenery in two flat tones, whatever the lights.

struct Params {
    /// Faces that turn this way keep their colour.
    towards: vec3f, // = [-1, 0.1, 0] range(-1, 1)
    /// Multiplies the colour of the others.
    shade: vec3f, // = "#b9c4e6"
}

fn surface(surface: Surface, params: Params) -> Surface {
    let facing = dot(surface.normal, params.towards);
    var out = surface;
    out.color *= mix(params.shade, vec3f(1.0), saturate(0.5 + facing / max(fwidth(facing), 1e-5)));
    out.unlit = true;
    return out;
}
