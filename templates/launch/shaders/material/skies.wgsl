//! Tints a grey picture as one of three skies.

struct Params {
    /// Of the first sky.
    color: vec3f, // = "#ff6a2b"
    /// The second.
    second: vec3f, // = "#58b4e0"
    /// The third.
    third: vec3f, // = "#b48cf0"
    /// Which shows, from 0. Between whole numbers the next slides in, and 3 is the first again.
    pick: f32, // = 0 range(0, 3)
}

fn surface(surface: Surface, params: Params) -> Surface {
    var tints = array(params.color, params.second, params.third);
    let edge = smoothstep(0.0, 0.2, 1.2 * fract(params.pick) + surface.uv.x - 1.0);
    let index = u32(params.pick);
    var out = surface;
    out.color *= mix(tints[index % 3u], tints[(index + 1u) % 3u], edge);
    return out;
}
