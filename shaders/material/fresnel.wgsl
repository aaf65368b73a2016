//! Tints the rim of a surface, where it turns away from the viewer, and can make it glow.
//!
//! The share of `color` is (1 − |normal · view|) ^ power.

struct Params {
    /// Colour of the rim. Its alpha is the share at the very edge.
    color: vec4f, // = "#ccf2ff"
    /// Higher is a thinner rim.
    power: f32, // = 3 range(0.5, 10)
    /// Light that the rim gives off, as a multiple of `color`.
    glow: f32, // = 0 range(0, 10)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let grazing = 1.0 - abs(dot(surface.normal, view_direction(surface.position)));
    let share = params.color.a * pow(max(grazing, 1e-5), params.power);
    var out = surface;
    out.color = mix(out.color, params.color.rgb, share);
    out.emissive += params.color.rgb * params.glow * share;
    return out;
}
