//! Prints a body in two tones: the side that faces a lamp, and the side that does not.

struct Params {
    /// Where the lamp is, in the world.
    lamp: vec3f, // = [0, 0, 0] range(-20, 20)
    /// Multiplies the side that faces it.
    light: vec3f, // = "#ffe0b0"
    /// Multiplies the other.
    shade: vec3f, // = "#684070"
    /// How far the light wraps round. At 0 it covers half.
    wrap: f32, // = 0 range(-1, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let facing = dot(surface.normal, normalize(params.lamp - surface.position)) + params.wrap;
    var out = surface;
    out.color *= mix(params.shade, params.light, saturate(0.5 + facing / max(fwidth(facing), 1e-5)));
    out.unlit = true;
    return out;
}
