//! Blown sand as brush strokes, each of which runs along its strand, swells and tapers away.
//!
//! For thin strips whose normals point to their sides, with the way along in uv.x and the
//! strand's weight in uv.y.

struct Params {
    /// Gusts a second.
    rate: f32, // = 0.4 range(0, 2) accumulate(1)
    /// Half the width of the heaviest stroke, in the object's units.
    width: f32, // = 0.04 range(0, 0.2)
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let place = vertex.world_from_object[3];
    let phase = fract(params.rate + 0.37 * place.x + 0.3 * vertex.uv.y);
    let tail = saturate(2.0 * phase - 1.0);
    let head = saturate(3.5 * phase);
    let span = max(head - tail * tail, 1e-6);
    let within = saturate((vertex.uv.x - tail * tail) / span);
    let taper = 0.16 + 1.3 * (1.0 - vertex.uv.x) * (1.0 - vertex.uv.x) * (1.0 - vertex.uv.x);
    let belly = sqrt(within) * min(4.0 - 4.0 * within, 1.0) * taper * sqrt(span);
    let flutter = 0.03 * vertex.uv.x * sin(TAU * (2.0 * phase - vertex.uv.x));
    var out = vertex;
    // The strip's own width is taken back, so that nothing is left where there is no stroke.
    out.position += vertex.normal * (params.width * vertex.uv.y * belly - 0.002);
    out.position += vec3f(-0.25 * phase * phase, flutter, 0.0);
    out.normal = vec3f(0.0, 0.0, 1.0);
    return out;
}
