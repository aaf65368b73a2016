//! A colour that pales towards the top, as a low sun does, with a glint that crosses it.
//!
//! It goes by the place in the world, so particles and meshes match. Put `unlit` before it.

struct Params {
    /// At the foot.
    color: vec3f, // = "#ff6a2b"
    /// How far the top pales. With 0, all of it has exactly that colour.
    pale: f32, // = 1 range(0, 1)
    /// The glint crosses from left to right as this goes from 0 to 1.
    glint: f32, // = 0 range(0, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let place = surface.position.xy;
    let height = smoothstep(-0.55, 0.7, place.y);
    let across = place.x - 0.4 * place.y - mix(-1.2, 1.2, params.glint);
    let glint = exp(-24.0 * across * across) * sin(PI * params.glint);
    // Each channel fills as on film, which takes orange to gold.
    let exposure = 1.0 + 5.5 * params.pale * height * height;
    let lit = 1.0 - pow(1.0 - min(params.color, vec3f(0.999)), vec3f(exposure));
    var out = surface;
    out.color = mix(lit, vec3f(1.0, 0.95, 0.8), 0.7 * glint);
    return out;
}
