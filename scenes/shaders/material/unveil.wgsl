//! Shrinks particles while they pass in front of something that stands on the world's Y axis.

struct Params {
    /// Half the width that is kept clear, in scene units.
    radius: f32, // = 0.6 range(0.1, 5)
    /// The share of its size that a particle keeps there.
    least: f32, // = 0.3 range(0, 1)
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let eye = frame.camera.position.xz;
    let place = vertex.world_from_object[3].xz;
    let sight = normalize(place - eye);
    let miss = abs(sight.x * eye.y - sight.y * eye.x) / params.radius;
    let hiding = (1.0 - smoothstep(0.7, 1.6, miss)) * saturate(-2.0 * dot(place, sight));
    var out = vertex;
    out.position *= mix(1.0, params.least, hiding);
    return out;
}
