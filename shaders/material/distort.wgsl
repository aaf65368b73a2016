//! Makes the surface lumpy with noise, which can writhe.
//!
//! Each point moves by amount · noise(scale · position + drift), outward or along its normal.

import package::lib::noise::noise;

struct Params {
    /// Height of the lumps, in the object's units.
    amount: f32, // = 0.1 range(0, 1)
    /// Lumps in one unit.
    scale: f32, // = 2 range(0.1, 16)
    /// Lumps that pass each second.
    speed: f32, // = 0.2 range(0, 4) accumulate(256)
    /// `outward` moves points away from the object's origin, which keeps hard edges closed.
    direction: u32, // = "normal" one_of("normal", "outward")
    /// Gives each instance a shape of its own.
    vary: bool, // = true
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let own = select(0.0, 64.0 * random(vertex.instance, 229u), params.vary);
    let lump = noise(vertex.position * params.scale + vec3f(own, params.speed, 0.0));
    let outward = vertex.position / max(length(vertex.position), 1e-6);
    var out = vertex;
    out.position += params.amount * lump * select(vertex.normal, outward, params.direction == 1u);
    return out;
}
