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

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    // Stopping half a texel short keeps the far side of a map that does not tile off the mesh's border.
    let margin = 0.5 * exp2(ceil(params.blur)) / vec2f(textureDimensions(map));
    let uv = min(max(vertex.uv * params.scale, margin), max(params.scale - margin, margin));
    let height = textureSampleLevel(map, linear_repeat, uv, params.blur).r;
    var out = vertex;
    out.position += vertex.normal * params.amount * (height - params.level);
    return out;
}
