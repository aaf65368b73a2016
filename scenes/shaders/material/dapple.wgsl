//! The shade of leaves overhead, with pools of sun in it.

struct Params {
    /// Multiplies the colour in the shade.
    shade: vec3f, // = "#86b8cc"
    /// The world x at which the shade begins, and at which it is thickest.
    between: vec2f, // = [2, 7] range(-30, 30)
    /// The share of the ground that it covers there.
    cover: f32, // = 0.6 range(0, 1)
    /// Sways a second.
    speed: f32, // = 0.3 range(0, 2) accumulate(1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let place = surface.position.xz + surface.position.y * vec2f(-0.9, 1.3);
    let bent = place + 0.45 * sin(place.yx * vec2f(2.3, 1.7)) + 0.06 * sin(TAU * params.speed);
    let pools = sin(2.1 * bent.x) * sin(2.6 * bent.y) + 0.4 * sin(6.7 * bent.x) * sin(7.9 * bent.y);
    let thick = params.cover * smoothstep(params.between.x, params.between.y, surface.position.x);
    let level = 2.8 * thick - 1.41 - pools;
    var out = surface;
    out.color *= mix(vec3f(1.0), params.shade, saturate(0.5 + level / max(fwidth(pools), 1e-5)));
    return out;
}
