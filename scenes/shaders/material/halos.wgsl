//! Rings of flat colour that spread from the world's Y axis, and widen as they go.

struct Params {
    /// The rings take these in turn.
    colors: array<vec4f, 8>, // = ["#1e2070", "#4468c8", "#a8dcf4", "#ff9678", "#a8dcf4", "#4468c8"]
    colors_count: u32,
    /// Rounds of the colours each second.
    rate: f32, // = 0.8 range(0, 4) accumulate(1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let rounds = 2.2 * log(1.0 + length(surface.position.xz));
    let place = fract(rounds - params.rate);
    var out = surface;
    out.color = params.colors[u32(place * f32(params.colors_count)) % params.colors_count].rgb;
    return out;
}
