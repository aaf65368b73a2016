//! Shows the stone's glyphs on the instances of a quad, one each, and lights them in turn.
//! The object's `alpha_mode` should be `mask`.

/// The stone's inscription.
var map: texture_2d<f32>; // = "white" data

struct Params {
    /// Of a glyph.
    color: vec3f, // = "#8ff5e0"
    /// How many are alight. Each swells as its turn comes.
    lit: f32, // = 4 range(0, 5)
}

/// In the map: the middle of the first glyph, the step to the next, and the width of one.
const FIRST = vec2f(0.25, 1.0 - 1.27 / HEIGHT);
const PITCH = vec2f(0.0, 0.222 / HEIGHT);
const WIDTH = 0.21 / HEIGHT;
/// Of the stone, in the units of its model.
const HEIGHT = 2.0;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let number = f32(vertex.instance);
    let waiting = 1.0 - saturate(params.lit - number);
    var out = vertex;
    out.position *= 1.0 - waiting * waiting;
    out.uv = FIRST + PITCH * number + WIDTH * (vertex.uv - 0.5);
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    var out = surface;
    out.color = params.color;
    out.alpha = textureSample(map, linear_clamp, surface.uv).r;
    out.unlit = true;
    return out;
}
