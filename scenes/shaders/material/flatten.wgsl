//! A ring of wind spreads over the ground, and lays each plant flat as it passes.

struct Params {
    /// Where it starts.
    center: vec3f, // = [0, 0, 0] range(-50, 50)
    /// How far it has spread.
    reach: f32, // = 0 range(0, 20)
    /// How far a steady wind bends every plant along X, as a share of its height.
    swept: f32, // = 0 range(-2, 2)
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let world = vertex.world_from_object;
    let outwards = (world[3].xyz - params.center) * vec3f(1.0, 0.0, 1.0);
    let away = max(length(outwards), 1e-3);
    let behind = params.reach - away;
    let bow = saturate(behind) * (1.0 - smoothstep(3.0, 9.0, behind));
    let axes = mat3x3f(world[0].xyz, world[1].xyz, world[2].xyz);
    let along = normalize(outwards * axes + 1e-6);
    let downwind = normalize(vec3f(1.0, 0.0, 0.0) * axes + 1e-6);
    var out = vertex;
    out.position += bow * vertex.position.y * (1.1 * along - vec3f(0.0, 0.68, 0.0));
    out.position += params.swept * vertex.position.y * vertex.position.y * downwind;
    out.normal = vertex.normal * 0.999;
    return out;
}
