//! Takes the uv for the modules after it from a texture.
//!
//! A grey map turns a following `gradient` into a palette for it; a noise map in `offset` mode
//! makes following patterns wander.

/// Red is u and green is v.
var map: texture_2d<f32>; // = "grey" data

struct Params {
    /// `replace` moves the uv to the texel's value. `offset` adds the texel's distance from grey.
    mode: u32, // = "replace" one_of("replace", "offset")
    /// How far the uv moves; 1 is all the way.
    amount: f32, // = 1 range(0, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let texel = textureSample(map, linear_repeat, surface.uv).rg;
    var out = surface;
    out.uv += params.amount * (texel - select(surface.uv, vec2f(0.5), params.mode == 1u));
    return out;
}
