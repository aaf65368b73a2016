//! Sends each instance of a bird round the object's Y axis, in loose skeins, beating its wings.

struct Params {
    /// Of the widest circle.
    radius: f32, // = 10 range(0, 200)
    /// From the lowest skein to the highest.
    height: f32, // = 5 range(0, 200)
    /// Half a bird's span.
    size: f32, // = 1 range(0, 10)
    /// Laps a second.
    rate: f32, // = 0.02 range(0, 0.2) accumulate(1)
}

const SKEIN = 9u;
const BEATS_A_LAP = 70.0;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let skein = vertex.instance / SKEIN;
    let rank = f32(vertex.instance % SKEIN) - 4.0;
    let luck = random(vertex.instance, 1u);
    let radius = params.radius * (0.7 + 0.3 * random(skein, 2u)) + 1.5 * rank * params.size;
    let lag = (2.2 * abs(rank) + 1.5 * luck) * params.size / max(params.radius, 1e-3);
    let angle = TAU * (params.rate + 0.382 * f32(skein)) - lag;
    let outward = vec3f(sin(angle), 0.0, cos(angle));
    let ahead = vec3f(outward.z, 0.0, -outward.x);
    let p = vertex.position * params.size;
    let phase = TAU * (BEATS_A_LAP * params.rate + luck);
    let beat = 0.55 * abs(p.x) * sin(phase - abs(vertex.position.x));
    let level = params.height * (random(skein, 3u) - 0.5) + 2.0 * luck * params.size;
    var out = vertex;
    out.position = outward * (radius - p.x) + ahead * p.z + vec3f(0.0, level + beat, 0.0);
    out.normal = vec3f(0.0, 1.0, 0.0);
    return out;
}
