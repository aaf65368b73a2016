//! The wavering net of light that ripples throw on what lies under them, drawn with a brush.
//!
//! It is the valleys of three crossed waves, on a plane that other waves bend. Put it before the
//! shading, which dims it in shadow.

struct Params {
    /// Of the net. Its alpha is its strength.
    color: vec4f, // = "#e0fff0"
    /// Across one mesh of the net, in scene units.
    size: f32, // = 2 range(0.1, 10)
    /// Times a second that the pattern repeats.
    speed: f32, // = 0.12 range(0, 1) accumulate(1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let phase = TAU * params.speed;
    var place = (surface.position.xz + surface.position.y * vec2f(0.35, -0.6)) * TAU / params.size;
    place += 1.9 * sin(0.23 * place.yx + vec2f(0.11, -0.13) * place + phase);
    place += 0.7 * sin(0.83 * place.yx - 2.0 * phase);
    let waves = cos(place * mat3x2f(1.0, 0.0, -0.5, 0.866, -0.5, -0.866));
    let height = waves.x + waves.y + waves.z;
    // The lines run where the two lowest waves are equally low, and swell where all three meet.
    let highest = max(waves.x, max(waves.y, waves.z));
    // They thin to nothing between broad patches.
    let patches = sin(0.17 * place.x + phase) * sin(0.21 * place.y + 0.06 * place.x);
    let gap = height + 0.2 * (1.0 - highest) + 1.04 + 0.22 * patches;
    let pixel = max(fwidth(gap), 1e-4);
    let net = saturate(0.5 - gap / pixel) * (1.0 - smoothstep(0.5, 1.5, pixel));
    var out = surface;
    out.color = mix(out.color, params.color.rgb, params.color.a * net * smoothstep(0.0, 0.3, out.normal.y));
    return out;
}
