//! Wheels the instances inwards along a spiral round the object's Z axis, a funnel of birds seen
//! from below. The pointer draws them towards itself.

struct Params {
    /// Of the funnel's eye, and of its rim.
    radii: vec2f, // = [5, 20] range(0, 100)
    /// How far the rim stands out along Z.
    depth: f32, // = 8 range(0, 100)
    /// That an arm makes from the eye to the rim.
    turns: f32, // = 1 range(0, 4)
    /// How many files wind in.
    arms: u32, // = 2 range(1, 8)
    /// Turns of the whole a second.
    rate: f32, // = 0.15 range(0, 1) accumulate(1)
    /// The scale of the innermost bird, and of the outermost.
    size: vec2f, // = [0.6, 1.4] range(0, 4)
    /// How far birds near the pointer go to it.
    pull: f32, // = 0.2 range(0, 1)
}

/// Of the pointer's pull, in heights of the frame.
const REACH = 0.3;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let luck = fract(random(vertex.instance, 62u) * vec2f(1.0, 131.0)) - 0.5;
    let rank = f32(vertex.instance) / f32(instance_count());
    let arm = f32(vertex.instance % params.arms) / f32(params.arms);
    let angle = TAU * (params.rate + arm - params.turns * rank);
    let spoke = vec3f(cos(angle), sin(angle), 0.0);
    let radius = params.radii.x * pow(params.radii.y / params.radii.x, rank + 0.05 * luck.x);
    var place = spoke * radius + vec3f(0.0, 0.0, params.depth * rank + luck.y);

    let world = (vertex.world_from_object * vec4f(place, 1.0)).xyz;
    let seen = project(frame.camera, world);
    let off = (frame.pointer.uv - seen.xy) * frame.size / frame.framed_size.y;
    let way = unproject(frame.camera, frame.pointer.uv, seen.z) - world;
    let drawn = params.pull * exp(-dot(off, off) / (REACH * REACH));
    place += (vec4f(way * drawn, 0.0) * vertex.world_from_object).xyz;

    let ahead = normalize(vec3f(-spoke.y, spoke.x, 0.0) - 0.25 * spoke);
    let side = vec3f(ahead.y, -ahead.x, 0.0);
    let turn = mat3x3f(side, cross(ahead, side), ahead);
    var out = vertex;
    out.position = place + turn * vertex.position * mix(params.size.x, params.size.y, rank * rank);
    out.normal = turn * vertex.normal;
    return out;
}

/// Deepens the dark feathers, which would be lost against the sky.
fn surface(surface: Surface) -> Surface {
    var out = surface;
    out.color *= saturate(0.2 + surface.color.r);
    out.unlit = true;
    return out;
}
