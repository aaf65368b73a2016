//! Colours the surface, and makes it glow, where the pointer has lately passed over the picture.
//!
//! It reads a screen field that runs `flow_map`. A trail shows `color` while it is fresh, and turns
//! to `faded` as it dies away.

/// The field, as `{ field = "name" }`.
var map: texture_2d<f32>; // = "black" data
/// Limits the colour to where this image is white, at the surface's uv: etched lines, say.
var stencil: texture_2d<f32>; // = "white" data

struct Params {
    /// Colour of a fresh trail. Its alpha is how far it covers the surface's.
    color: vec4f, // = "#ccf2ff"
    /// Colour of an old trail, likewise.
    faded: vec4f, // = "#71b3dd"
    /// Light that the trail gives off, as a multiple of its colour.
    glow: f32, // = 0.5 range(0, 10)
}

fn surface(surface: Surface, params: Params) -> Surface {
    var trail = saturate(textureSampleLevel(map, linear_clamp, surface.screen, 0.0).z);
    let ink = mix(params.faded, params.color, trail);
    if stencil_is_set {
        trail *= textureSample(stencil, linear_repeat, surface.uv).r;
    }
    var out = surface;
    out.color = mix(out.color, ink.rgb, ink.a * trail);
    out.emissive += ink.rgb * params.glow * trail;
    return out;
}
