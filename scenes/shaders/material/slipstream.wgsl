//! Streams the instances of a sphere away along -Z, drawn out into strokes: spray, or speed lines.

struct Params {
    /// How far a stroke travels.
    reach: f32, // = 10 range(0, 100)
    /// The least and the most distance from the axis at which one starts.
    radii: vec2f, // = [0, 0] range(0, 50)
    /// How far the strongest is thrown aside and up, on an arc that falls again.
    toss: vec2f, // = [0, 0] range(-20, 20)
    /// The width and the length of the largest.
    size: vec2f, // = [0.1, 1] range(0, 20)
    /// Journeys a second.
    rate: f32, // = 2 range(0, 8) accumulate(1)
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let luck = fract(random(vertex.instance, 7u) * vec4f(1.0, 31.0, 131.0, 523.0));
    let age = fract(params.rate + luck.x);
    let around = vec2f(cos(TAU * luck.y), sin(TAU * luck.y));
    let start = around * mix(params.radii.x, params.radii.y, luck.z);
    let toss = params.toss * vec2f(luck.y, luck.z);
    let place = vec3f(start + toss * vec2f(age, age * (3.2 - 2.6 * age)), -params.reach * age);

    let along = normalize(vec3f(toss * vec2f(1.0, 3.2 - 5.2 * age), -params.reach));
    let across = normalize(cross(vec3f(0.0, 1.0, 0.0), along));
    // What is tossed leaves as a sheet of long strokes, and breaks into drops.
    let breaking = mix(1.0, 0.08 + pow(1.0 - age, 3.0), saturate(params.toss.y));
    let size = params.size * (0.3 + 0.7 * luck.w) * saturate(6.0 * min(age, 1.0 - age));
    let body = vertex.position * vec3f(size.xx, size.y * breaking);

    var out = vertex;
    out.position = place + mat3x3f(across, cross(along, across), along) * body;
    return out;
}
