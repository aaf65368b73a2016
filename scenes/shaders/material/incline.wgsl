//! Shears a figure so that it stands upright on a slope, or lays it there as its own shadow.

struct Params {
    /// The point of the slope on which it stands.
    foot: vec3f, // = [0, 0, 0]
    /// How far the ground rises for each unit of X and of Z.
    slope: vec2f, // = [0, 0] range(-1, 1)
    /// How far it falls away from that, for each unit of X squared.
    bend: f32, // = 0 range(0, 0.2)
    /// The shadow's reach in X and Z for each unit of height. With 0, the figure stays standing.
    shadow: vec2f, // = [0, 0] range(-5, 5)
    /// How far the shadow floats above the ground.
    lift: f32, // = 0.004 range(0, 1)
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let matrix = vertex.world_from_object;
    let from_foot = (matrix * vec4f(vertex.position, 1.0)).xyz - params.foot;
    let level = from_foot.xz + params.shadow * from_foot.y;
    let height = select(from_foot.y, params.lift, any(params.shadow != vec2f(0.0)));
    let ground = dot(level, params.slope) - params.bend * level.x * level.x;
    let moved = vec3f(level.x, height + ground, level.y) - from_foot;
    let axes = mat3x3f(matrix[0].xyz, matrix[1].xyz, matrix[2].xyz);
    var out = vertex;
    out.position += moved * axes / dot(axes[0], axes[0]);
    let uphill = vec3f(params.slope.x, 0.0, params.slope.y) * axes / length(axes[0]);
    out.normal = normalize(vertex.normal - uphill * vertex.normal.y);
    return out;
}
