//! Strings the instances of a torus into a chain that sags between two points.

struct Params {
    /// Its first end.
    start: vec3f, // = [-5, 0, 0]
    /// Its other end.
    end: vec3f, // = [5, 0, 0]
    /// How far its middle hangs from the straight line.
    sag: vec3f, // = [0, -2, 0]
    /// The depth of the bend where a blow has driven its middle down.
    dent: f32, // = 0 range(-4, 4)
    /// The height of the waves that run out from the blow.
    whip: f32, // = 0 range(0, 2)
    /// How many of them have left it.
    travel: f32, // = 0 range(0, 10)
}

/// The width of a link, as a share of its length.
const SLIM = 0.62;
/// Waves between the middle and each end.
const WAVES = 7.0;

fn point_at(along: f32, params: Params) -> vec3f {
    let slack = mix(params.start, params.end, along) + 4.0 * along * (1.0 - along) * params.sag;
    let outwards = abs(2.0 * along - 1.0);
    let bend = params.dent * (1.0 - exp(-3.0 * outwards));
    let wave = sin(TAU * (WAVES * outwards - params.travel)) * smoothstep(0.0, 0.05, outwards);
    return slack + vec3f(0.0, bend + params.whip * wave * (1.0 - outwards), 0.0);
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let count = f32(instance_count());
    let tail = point_at(f32(vertex.instance) / count, params);
    let pitch = point_at(f32(vertex.instance + 1u) / count, params) - tail;
    let middle = tail + 0.5 * pitch;
    let ahead = normalize(pitch);
    let first = normalize(cross(ahead, vec3f(0.3, 0.01, 1.0)));
    let flat = select(first, cross(ahead, first), (vertex.instance & 1u) == 1u);
    let axes = mat3x3f(ahead, cross(flat, ahead), flat);

    var out = vertex;
    let link = axes * (vertex.position * vec3f(1.0, SLIM, SLIM)) * 0.64 * length(pitch);
    out.position = middle + link - vertex.world_from_object[3].xyz;
    out.normal = axes * vertex.normal;
    return out;
}
