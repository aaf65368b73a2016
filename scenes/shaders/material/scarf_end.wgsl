//! The end of the traveller's scarf, near enough to show its stitches. It hangs a `grid` from the
//! object's origin, and stirs it.

import package::lib::sdf::fill;
import package::lib::stroke::contours;

struct Params {
    /// Its width and its length.
    size: vec2f, // = [0.075, 0.3]
    /// Of the wool.
    color: vec3f, // = "#dd3340"
    /// Multiplies it in the folds, and between the stitches.
    shade: vec3f, // = "#b08cb4"
    /// Of the stripes.
    cream: vec3f, // = "#fbeccb"
    /// Of the diamonds.
    teal: vec3f, // = "#1f8f8c"
    /// Of the fringe.
    gold: vec3f, // = "#f4b040"
    /// Waves a second.
    rate: f32, // = 0.35 range(0, 2) accumulate(1)
}

const STITCHES = 13.0;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let across = vertex.uv.x - 0.5;
    let down = vertex.uv.y;
    let wave = TAU * (1.3 * down - params.rate);
    let sway = 0.05 * down * sin(wave) - 0.16 * down * down * down;
    let fold = 0.1 * sin(9.0 * across + wave) * (1.2 - down) + 0.4 * across * cos(wave);
    let cut = down * (1.0 + 0.1 * abs(across) - 0.12 * across);
    var out = vertex;
    out.position = vec3f(across * (0.7 + 0.3 * down), 0.0, fold) * params.size.x;
    out.position += vec3f(sway, -cut, 0.0) * params.size.y;
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    // In widths of the scarf, from its middle and up from its end.
    let uv = surface.mesh_uv;
    let p = vec2f(uv.x - 0.5, (1.0 - uv.y) * params.size.y / params.size.x);
    let pixel = max(fwidth(p.y), 1e-5);
    let from_band = abs(p.y - 0.68);
    let diamond = abs(fract(3.0 * uv.x) - 0.5) / 3.0 + 1.3 * from_band - 0.14;
    let stripes = min(from_band - 0.14, abs(from_band - 0.26) - 0.035);
    var color = mix(params.color, params.cream, fill(stripes, pixel));
    color = mix(color, params.teal, fill(diamond, 1.5 * pixel));
    let fringe = fill(p.y - 0.22, pixel);
    color = mix(color, params.gold, fringe);

    let width = frame.framed_size.y / 600.0;
    let column = uv.x * STITCHES;
    let chevrons = contours(p.y * STITCHES - 1.6 * abs(fract(column) - 0.5), width);
    let knit = max(contours(column, width), chevrons * (1.0 - fringe));
    let facing = abs(dot(surface.normal, normalize(vec3f(-0.5, 0.2, 1.0))));
    let fold = fill(facing - 0.72, max(fwidth(facing), 1e-5));
    var out = surface;
    out.color = color * mix(vec3f(1.0), params.shade, max(0.7 * knit, 0.8 * fold));
    out.unlit = true;
    return out;
}
