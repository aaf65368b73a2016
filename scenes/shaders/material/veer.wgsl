//! Banks each bird, and slides it across the view towards the pointer.

struct Params {
    /// The share of the way to the pointer that a bird near it goes.
    pull: f32, // = 0.3 range(0, 1)
    /// Of that pull, in heights of the frame.
    reach: f32, // = 0.6 range(0.05, 2)
    /// How far they bank when left alone, in degrees.
    bank: f32, // = 0 range(-90, 90)
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let world = vertex.world_from_object;
    let seen = project(frame.camera, world[3].xyz);
    let off = (frame.pointer.uv - seen.xy) * frame.size / frame.framed_size.y;
    let drawn = params.pull * exp(-dot(off, off) / (params.reach * params.reach));
    let way = unproject(frame.camera, frame.pointer.uv, seen.z) - world[3].xyz;
    let bank = radians(params.bank) + 3.0 * drawn * off.x;
    let turn = mat3x3f(cos(bank), sin(bank), 0.0, -sin(bank), cos(bank), 0.0, 0.0, 0.0, 1.0);

    var out = vertex;
    out.position = turn * vertex.position;
    out.position += (vec4f(way * drawn, 0.0) * world).xyz / dot(world[0], world[0]);
    out.normal = turn * vertex.normal;
    return out;
}
