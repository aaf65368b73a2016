//! Throws the lip of a wave forwards and down. It works in the world, so that foam falls with it.

struct Params {
    /// The point at sea level under the wave's crest.
    foot: vec3f, // = [0, 0, 0] range(-20, 20)
    /// The way it breaks.
    towards: vec3f, // = [1, 0, 0] range(-1, 1)
    /// Of the lip.
    height: f32, // = 9 range(1, 20)
    /// At 1, the lip has reached the sea.
    fall: f32, // = 0 range(0, 1)
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let world = vertex.world_from_object;
    let axes = mat3x3f(world[0].xyz, world[1].xyz, world[2].xyz);
    let place = ((world * vec4f(vertex.position, 1.0)).xyz - params.foot) / params.height;
    let lip = smoothstep(0.2, 0.8, place.y) * smoothstep(-0.7, 0.9, dot(place, params.towards));
    let thrown = (0.25 * params.towards - vec3f(0.0, lip, 0.0)) * lip * params.height * params.fall;
    var out = vertex;
    out.position += thrown * axes / dot(axes[0], axes[0]);
    out.normal = vertex.normal;
    return out;
}
