//! The light that frosted glass catches from a lamp behind it.

struct Params {
    /// Of the light.
    color: vec3f, // = "#ff6a2b"
    /// Where it comes from.
    lamp: vec3f, // = [0, 1, 0]
    /// How bright it is.
    amount: f32, // = 1 range(0, 2)
    /// The glass's roughness. The more it has, the softer the lamp's outline.
    frost: f32, // = 0.2 range(0, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let away = surface.position - params.lamp;
    // The side of each reed that faces away from the lamp bends the most light to the eye.
    let bend = 0.6 + 0.9 * dot(surface.normal.xy, normalize(away).xy);
    var out = surface;
    out.emissive += params.amount * mix(params.color, vec3f(1.0), 0.06) * max(bend, 0.1) * exp(-1.3 * length(away));
    out.roughness = params.frost;
    out.specular = 0.5;
    return out;
}
