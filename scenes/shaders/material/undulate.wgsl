//! A wave that travels through a mesh and grows away from its root: a wing, a tail or a frond.
//!
//! position += push · r² · sin(2π · (rate · time − r · lag − position · along)),
//! with r = |(position − root) · reach|. Normals stay as they were.

struct Params {
    /// How far the mesh moves where r is 1.
    push: vec3f, // = [0, 1, 0] range(-3, 3)
    /// A point of the plane that stays still.
    root: vec3f, // = [0, 0, 0] range(-3, 3)
    /// The normal of that plane, over the distance at which r is 1.
    reach: vec3f, // = [1, 0, 0] range(-2, 2)
    /// Beats by which the tip trails the root.
    lag: f32, // = 0.4 range(0, 3)
    /// Beats by which it trails for each unit along each axis.
    along: vec3f, // = [0, 0, 0] range(-1, 1)
    /// Beats a second. Each instance or particle has its own phase.
    rate: f32, // = 0.4 range(0, 5) accumulate(1)
    /// Added to that, in beats.
    phase: f32, // = 0 range(0, 1)
}

const GOLDEN = 0.618034;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let r = abs(dot(vertex.position - params.root, params.reach));
    let own = params.phase + fract(f32(vertex.instance % 1024u) * GOLDEN);
    let beats = params.rate + own - r * params.lag - dot(vertex.position, params.along);
    var out = vertex;
    out.position += params.push * r * r * sin(TAU * beats);
    out.normal = vertex.normal;
    return out;
}
