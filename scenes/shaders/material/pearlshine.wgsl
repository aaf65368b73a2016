//! Lights a figure by one small lamp, in flat tones, in place of the scene's lights.

struct Params {
    /// Where the lamp is.
    lamp: vec3f, // = [0, 1, 1] range(-20, 20)
    /// The distance at which its light has died away.
    reach: f32, // = 1 range(0.1, 50)
    /// Multiplies what faces it.
    lit: vec3f, // = "#fff0d8"
    /// Multiplies the rest.
    shade: vec3f, // = "#6858a8"
}

/// Tints the band between the two, as light does that has passed through skin.
const FLUSH = vec3f(1.25, 0.75, 0.95);

fn surface(surface: Surface, params: Params) -> Surface {
    let to_lamp = params.lamp - surface.position;
    let facing = dot(surface.normal, normalize(to_lamp));
    let steps = saturate((facing - vec2f(0.0, 0.25)) / max(fwidth(facing), 0.02) + 0.5);
    let strength = saturate(1.6 - 1.6 * length(to_lamp) / params.reach);
    let light = min(0.5 * (steps.x + steps.y), strength);
    let half_tone = FLUSH * mix(params.shade, params.lit, 0.36);
    let dim = mix(params.shade, half_tone, saturate(2.0 * light));

    var out = surface;
    out.color *= mix(dim, params.lit, saturate(2.0 * light - 1.0));
    out.unlit = true;
    return out;
}
