//! Sets when this surface turns in a `mask` transition: 0 first, 1 last.

/// White takes `value` and black takes `background`.
var map: texture_2d<f32>; // = "white" data

struct Params {
    /// The mask's value.
    value: f32, // = 0 range(0, 1)
    /// Its value where `map` is black.
    background: f32, // = 1 range(0, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    var out = surface;
    out.mask = params.value;
    if map_is_set {
        let grey = textureSample(map, linear_repeat, surface.uv).r;
        out.mask = mix(params.background, params.value, grey);
    }
    return out;
}
