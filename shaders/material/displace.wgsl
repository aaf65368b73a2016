//! Moves the surface along its normal by a height map.
//!
//! position += normal · amount · (map − level). The mesh needs enough vertices to show the detail.

/// Heights, in the red channel, at the mesh's uv.
var map: texture_2d<f32>; // = "black" data

struct Params {
    /// The distance between black and white, in the object's units.
    amount: f32, // = 0.2 range(-2, 2)
    /// The map's value that stays in place.
    level: f32, // = 0 range(0, 1)
    /// Tiles across one unit of uv.
    scale: vec2f, // = [1, 1] range(0, 16)
    /// Smooths the map over about 2^blur texels, for a mesh that is coarser than it.
    blur: f32, // = 0 range(0, 8)
}

/// The map's height between texels. A sampler's weights have only eight bits,
/// too few to give a normal.
fn height_at(uv: vec2f, level: u32) -> f32 {
    let size = textureDimensions(map, level);
    let place = fract(uv) * vec2f(size) - 0.5;
    let low = vec2u(vec2i(floor(place)) + vec2i(size)) % size;
    let high = (low + 1u) % size;
    let t = fract(place);
    let top_left = textureLoad(map, low, level).r;
    let top_right = textureLoad(map, vec2u(high.x, low.y), level).r;
    let top = mix(top_left, top_right, t.x);
    let bottom_left = textureLoad(map, vec2u(low.x, high.y), level).r;
    let bottom_right = textureLoad(map, high, level).r;
    let bottom = mix(bottom_left, bottom_right, t.x);
    return mix(top, bottom, t.y);
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    // Stopping half a texel short keeps the far side of a map that does not tile off the mesh's
    // border.
    let margin = 0.5 * exp2(ceil(params.blur)) / vec2f(textureDimensions(map));
    let uv = min(max(vertex.uv * params.scale, margin), max(params.scale - margin, margin));
    let last = textureNumLevels(map) - 1u;
    let level = min(u32(max(params.blur, 0.0)), last);
    let next_level = min(level + 1u, last);
    let height = mix(height_at(uv, level), height_at(uv, next_level), fract(params.blur));
    var out = vertex;
    out.position += vertex.normal * params.amount * (height - params.level);
    return out;
}
