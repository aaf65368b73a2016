//! Skin in the cold: it reddens towards one point, and a light there gilds whatever faces it.

struct Params {
    /// Where the fingertips are.
    tips: vec3f, // = [0, 0, 0]
    /// Multiplies them.
    raw: vec3f, // = "#ffc2c4"
    /// Where the light is.
    lamp: vec3f, // = [0, 0, 0]
    /// Of the light.
    warm: vec3f, // = "#fff0d8"
    /// How far it reaches.
    reach: f32, // = 0.1 range(0, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let nipped = 1.0 - smoothstep(0.015, 0.06, distance(surface.position, params.tips));
    let to_lamp = params.lamp - surface.position;
    let near = 1.0 - smoothstep(0.5 * params.reach, params.reach, length(to_lamp));
    let gilded = 0.75 * near * smoothstep(0.15, 0.22, dot(surface.normal, normalize(to_lamp)));
    var out = surface;
    out.color *= mix(vec3f(1.0), params.raw, nipped) * (1.0 - gilded);
    out.emissive += params.warm * 1.25 * surface.color * gilded;
    return out;
}
