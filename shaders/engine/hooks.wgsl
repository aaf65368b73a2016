//! What the generated glue calls between one hook and the next.

import package::engine::api::post::TextBox;

/// A vertex, and two points just beside it whose offsets span the surface: along × across = normal.
struct Probes {
    vertex: Vertex,
    along: Vertex,
    across: Vertex,
}

/// The probes after a `vertex` hook. If it left the normal alone, that becomes the moved surface's.
fn follow(before: Probes, vertex: Vertex, along: Vertex, across: Vertex) -> Probes {
    var out = Probes(vertex, along, across);
    let spanned = cross(along.position - vertex.position, across.position - vertex.position);
    let longest = max(max(abs(spanned.x), abs(spanned.y)), abs(spanned.z));
    if all(vertex.normal == before.vertex.normal) && longest > 0.0 {
        let normal = normalize(spanned / longest);
        out.vertex.normal = normal;
        out.along.normal = normal;
        out.across.normal = normal;
    }
    return out;
}

fn blend_replace(under: vec3f, over: vec3f, opacity: f32) -> vec3f {
    return mix(under, over, opacity);
}

fn blend_multiply(under: vec3f, over: vec3f, opacity: f32) -> vec3f {
    return mix(under, under * over, opacity);
}

fn blend_add(under: vec3f, over: vec3f, opacity: f32) -> vec3f {
    return under + over * opacity;
}

fn blend_screen(under: vec3f, over: vec3f, opacity: f32) -> vec3f {
    return under + over * saturate(1.0 - under) * opacity;
}

/// What a premultiplied colour is divided by to be straight. Glow counts as covering its pixel.
fn shown_share(pixel: Pixel) -> f32 {
    let brightest = max(pixel.color.r, max(pixel.color.g, pixel.color.b));
    return clamp(max(pixel.alpha, brightest), 1e-5, 1.0);
}

/// A projective map from a point to a uv, given as three rows of float bits.
fn project_rows(u: vec4u, v: vec4u, w: vec4u, position: vec3f) -> vec2f {
    let point = vec4f(position, 1.0);
    let scaled = vec2f(dot(bitcast<vec4f>(u), point), dot(bitcast<vec4f>(v), point));
    return scaled * (1.0 / dot(bitcast<vec4f>(w), point));
}

fn text_box(place: vec4u, lengths: vec4u, counts: vec4u) -> TextBox {
    let area = bitcast<vec4f>(place);
    let heights = bitcast<vec2f>(lengths.xy);
    return TextBox(area.xy, area.zw, heights.x, heights.y, bitcast<vec3f>(counts.xyz));
}
