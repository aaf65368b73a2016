//! Throws the instances of a small mesh out from the object's origin, as splinters that thin away.
//!
//! Give it instances with no spacing. Each flies with its +Y forward.

struct Params {
    /// From 0, when they burst, to 1, when they are gone.
    age: f32, // = 0.5 range(0, 1)
    /// How far the fastest flies.
    reach: f32, // = 1 range(0, 10)
    /// The width and the length of the largest.
    size: vec2f, // = [0.02, 0.3]
    /// 0 throws them every way, and 1 only upwards.
    lift: f32, // = 0 range(0, 1)
    /// How far they have fallen by the end.
    fall: f32, // = 0 range(0, 10)
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let id = vertex.instance;
    let dice = vec3f(random(id, 1u), random(id, 2u), random(id, 3u));
    let ahead = normalize(dice - 0.5 + vec3f(0.0, 0.5 * params.lift, 0.0));
    let aside = normalize(cross(ahead, dice.zxy - 0.49));
    let axes = mat3x3f(aside, ahead, cross(aside, ahead));
    let young = 1.0 - params.age;
    let flown = params.reach * (0.3 + 0.7 * random(id, 4u)) * (1.0 - 0.85 * young * young);
    let size = params.size.xyx * (0.3 + 0.7 * random(id, 5u)) * saturate(1.8 * young);

    var out = vertex;
    out.position = axes * (vertex.position * size) + ahead * flown;
    out.position.y -= params.fall * params.age * params.age;
    out.normal = axes * vertex.normal;
    return out;
}
