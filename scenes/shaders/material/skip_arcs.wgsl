//! Draws the path of something that skips along +X, as a stroke that tapers away behind it. It is
//! for a `quad` of size 2 at the place of the landings, with `alpha_mode = "blend"`.

import package::lib::sdf::fill;

struct Params {
    /// From 0 at one landing to 1 at the next.
    bounce: f32, // = 0 range(0, 1)
    /// The length of an arc.
    stride: f32, // = 6.5 range(1, 20)
    /// Its height.
    height: f32, // = 3 range(0, 10)
    /// The stroke's length, in arcs.
    arcs: f32, // = 1.5 range(0.1, 4)
    /// Half the width of the stroke at its head.
    width: f32, // = 0.11 range(0, 1)
    /// Of the stroke.
    color: vec3f, // = "#ffe6b8"
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let corner = step(vec2f(0.0), vertex.position.xy);
    var out = vertex;
    out.position = vec3f((corner.x - 1.0) * params.arcs * params.stride, corner.y * (params.height + 0.3), 0.0);
    out.normal = vertex.normal;
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let ago = -surface.local.x / params.stride;
    let across = 2.0 * fract(params.bounce - ago) - 1.0;
    let slope = 4.0 * params.height * across / params.stride;
    let off = abs(surface.local.y - params.height * (1.0 - across * across)) / sqrt(1.0 + slope * slope);
    let left = 1.0 - ago / params.arcs;
    let pixel = max(0.7 * length(fwidth(surface.local.xy)), 1e-5);
    var out = surface;
    out.color = params.color;
    out.alpha = fill(off - params.width * left * left, pixel) * saturate(3.0 * left);
    out.unlit = true;
    return out;
}
