//! Bends each instance of a narrow `grid` into a tapered brush stroke that is flung along an arc,
//! and thins away: spray, or a streak of wind. The object should not be turned.

struct Params {
    /// Of the box that strokes start in.
    start: vec3f, // = [0, 0, 0]
    /// How far a stroke goes. Every other one is mirrored in x, if they are `paired`.
    way: vec3f, // = [0, 0, 10]
    /// How much that differs between strokes.
    spread: vec3f, // = [0, 0, 0]
    /// Flings them to both sides.
    paired: bool, // = false
    /// The height of the highest arc.
    arch: f32, // = 0 range(0, 20)
    /// Of a stroke, as a share of its way.
    span: f32, // = 0.3 range(0, 1)
    /// Of the widest stroke.
    width: f32, // = 0.05 range(0, 1)
    /// Flights a second.
    rate: f32, // = 2 range(0, 8) accumulate(1)
    /// Of most strokes.
    color: vec3f, // = "#fff3d0"
    /// Of the rest.
    second: vec3f, // = "#8fe0d0"
}

fn luck(instance: u32, salt: u32) -> vec3f {
    return fract(random(instance, salt) * vec3f(1.0, 67.0, 523.0));
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let own = luck(vertex.instance, 70u);
    let age = fract(params.rate + own.x);
    let along = vertex.uv.y;
    let t = max(age - params.span * (0.4 + 0.6 * own.y) * along, 0.0);
    let mirror = vec3f(select(1.0, -1.0, params.paired && vertex.instance % 2u == 1u), 1.0, 1.0);
    let start = params.start * (luck(vertex.instance, 71u) - 0.5);
    let way = mirror * (params.way + params.spread * (luck(vertex.instance, 72u) - 0.5));
    let lift = vec3f(0.0, 4.0 * params.arch * own.z, 0.0);
    let place = start + way * t + lift * t * (1.0 - t);

    let to_eye = frame.camera.position - (vertex.world_from_object * vec4f(place, 1.0)).xyz;
    let across = normalize(cross(way + lift * (1.0 - 2.0 * t), to_eye) + 1e-6);
    let taper = sin(PI * sqrt(saturate(along))) * saturate(8.0 * age) * saturate(2.0 - 2.0 * age);
    // No stroke grows fat by passing near the lens.
    let width = min(params.width * (0.3 + 0.7 * own.y), 0.25 * params.width * length(to_eye));
    var out = vertex;
    out.position = place + across * (vertex.uv.x - 0.5) * taper * width;
    out.normal = normalize(to_eye);
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    var out = surface;
    out.color = select(params.color, params.second, surface.instance % 3u == 0u);
    out.unlit = true;
    return out;
}
