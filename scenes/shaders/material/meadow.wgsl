//! Flat drifts of colour, and the sheen of passing gusts. They depend only on the place, so grass
//! takes the colour of the ground that it grows from.

import package::lib::noise::noise;

struct Params {
    /// Of the hollows.
    deep: vec3f, // = "#78b27f"
    /// Of most of it.
    middle: vec3f, // = "#8fbf7f"
    /// Of dry patches, gusts and the tips of blades.
    pale: vec3f, // = "#dfe8a6"
    /// How far the colour turns pale where v is over a half.
    tips: f32, // = 0 range(0, 1)
    /// Gusts a second.
    speed: f32, // = 0.3 range(0, 3) accumulate(1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let place = surface.position.xz;
    // The drifts grow with distance, so that far hills show fields.
    let drift = noise(vec3f(place * vec2f(0.6, 1.2) * inverseSqrt(1.0 + 0.6 * length(place)), 0.5));
    let phase = params.speed - dot(place, vec2f(0.12, 0.036)) + 0.4 * drift;
    let gust = sin(TAU * phase) * saturate(2.0 - 0.1 * length(place));
    let level = drift + 0.05 * gust;
    let edge = max(fwidth(level), 1e-5);
    let dry = 0.4 * saturate((level - 0.15) / edge) + params.tips * step(0.5, surface.uv.y);
    var out = surface;
    let green = mix(params.deep, params.middle, saturate((level + 0.25) / edge));
    out.color = mix(green, params.pale, saturate(dry));
    return out;
}
