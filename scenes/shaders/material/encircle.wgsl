//! Stands an object's instances round its origin, facing in, each farther out and paler than the
//! last. Put it after the modules that shape and paint them.

struct Params {
    /// The distances of the first and of the last.
    reach: vec2f, // = [38, 140] range(1, 500)
    /// Their sizes.
    size: vec2f, // = [1.5, 3.8] range(0.1, 20)
    /// The colour that they pale into.
    haze: vec3f, // = "#a4c0f0"
}

const GOLDEN_ANGLE = 2.39996;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let share = f32(vertex.instance) / f32(instance_count());
    let angle = GOLDEN_ANGLE * f32(vertex.instance);
    let inward = vec3f(sin(angle), 0.0, cos(angle));
    let right = vec3f(inward.z, 0.0, -inward.x);
    let size = mix(params.size.x, params.size.y, share) * (0.7 + 0.5 * random(vertex.instance, 1u));
    let card = right * 1.35 * vertex.position.x + vec3f(0.0, vertex.position.y, 0.0);
    var out = vertex;
    out.position = size * card - inward * mix(params.reach.x, params.reach.y, share);
    out.normal = inward;
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let share = f32(surface.instance) / f32(instance_count());
    var out = surface;
    out.color = mix(surface.color, params.haze, 0.08 + 0.75 * share);
    return out;
}
