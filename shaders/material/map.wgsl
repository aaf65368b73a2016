//! Colours the surface with an image, or paints an image over it.

/// The image, read at the surface's uv.
var map: texture_2d<f32>; // = "white" srgb

struct Params {
    /// `color` replaces the surface's colour and multiplies its alpha. `decal` paints the image
    /// over the surface by its alpha. `stencil` paints `tint` wherever the image is white.
    mode: u32, // = "color" one_of("color", "decal", "stencil")
    /// Multiplies the image.
    tint: vec4f, // = "#ffffff"
    /// Uses the image's negative.
    invert: bool, // = false
    /// Above 0, alpha becomes 1 where it reaches this and 0 elsewhere. Holes need an `alpha_mode`.
    cutoff: f32, // = 0 range(0, 1)
}

const COLOR = 0u;
const STENCIL = 2u;

fn surface(surface: Surface, params: Params) -> Surface {
    var texel = textureSample(map, linear_repeat, surface.uv);
    texel = select(texel, vec4f(1.0 - texel.rgb, texel.a), params.invert);
    texel = select(texel, vec4f(vec3f(1.0), texel.g * texel.a), params.mode == STENCIL);
    texel.a = select(texel.a, step(params.cutoff, texel.a), params.cutoff > 0.0);
    texel *= params.tint;

    var out = surface;
    if params.mode == COLOR {
        out.color = texel.rgb;
        out.alpha *= texel.a;
    } else {
        out.color = mix(out.color, texel.rgb, texel.a);
    }
    return out;
}
