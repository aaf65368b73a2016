//! Lights a figure at a winter dusk: a cold shadow side, a rim from the low sun, a warm lamp in
//! her hand, and the glow of a glyph.

struct Params {
    /// Multiplies the colour in shadow.
    shade: vec3f, // = "#b496cc"
    /// Multiplies it in the sun.
    sunny: vec3f, // = "#f4dce4"
    /// Where the lamp is.
    lamp: vec3f, // = [0, 1, 0] range(-20, 20)
    /// How far its light reaches.
    reach: f32, // = 0.8 range(0.01, 2)
    /// Of the lamp's light.
    warm: vec3f, // = "#ffecc4"
    /// Where the glyph's light comes from.
    glyph: vec3f, // = [-0.15, 1.2, 0.3] range(-20, 20)
    /// Of that light.
    color: vec3f, // = "#8ff5e0"
    /// How strong it is.
    glow: f32, // = 0 range(0, 1)
}

/// The share of a light that a surface takes, with a crisp edge and none beyond `reach`.
fn caught(surface: Surface, source: vec3f, reach: f32) -> f32 {
    let towards = source - surface.position;
    let away = max(length(towards), 1e-3);
    let facing = dot(surface.normal, towards / away);
    return smoothstep(0.0, 0.12, facing) * (1.0 - smoothstep(0.4 * reach, reach, away));
}

fn surface(surface: Surface, params: Params) -> Surface {
    let sun = light_at(0u, surface.position).direction;
    let sunlit = smoothstep(0.1, 0.18, dot(surface.normal, sun));
    // The light comes from a little nearer the lens than the lamp, so that it finds all of her face.
    let lamp = params.lamp + 0.14 * view_direction(params.lamp) + vec3f(0.0, 0.06, 0.0);
    let lamplit = caught(surface, lamp, params.reach);
    let edge_on = 1.0 - abs(dot(surface.normal, view_direction(surface.position)));
    let rim = smoothstep(0.66, 0.72, edge_on);
    let kindled = params.glow * rim * caught(surface, params.glyph, 1.1);
    // Skin keeps some warmth in any shadow, so that a hand shows against the stone.
    let skin = 0.3 * smoothstep(0.4, 0.5, surface.color.g) * step(0.25, surface.color.b);
    let light = mix(mix(params.shade, params.sunny, sunlit), params.warm, max(lamplit, skin));
    // Blue cloth is darkened, or it would be lost in the shadows on the snow.
    let cloth = surface.color * select(1.0, 0.6, surface.color.b > 1.5 * surface.color.r);
    var out = surface;
    out.color = cloth * mix(light, vec3f(1.0), 0.6 * params.glow);
    out.color = mix(out.color, params.color, 0.6 * kindled * saturate(3.0 * surface.color.r));
    out.emissive = vec3f(0.0);
    out.unlit = true;
    return out;
}
