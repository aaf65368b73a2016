//! Stands the instances on the land that `terrace` lifts, in clumps, clear of water and spiral.

import package::lib::land::{LAKE, ground_at};

struct Params {
    /// The middle of the ground that they are strewn over, in x and z.
    center: vec2f, // = [0, 0] range(-2000, 2000)
    /// Its width and length.
    area: vec2f, // = [400, 400] range(0, 4000)
    /// Instances in a clump.
    clump: u32, // = 5 range(1, 40)
    /// Across a clump.
    spread: f32, // = 20 range(0, 100)
    /// The least and the most that an instance is scaled by.
    size: vec2f, // = [1, 1] range(0, 10)
    /// Keeps those on the water instead.
    afloat: bool, // = false
    /// Picks other places.
    seed: u32, // = 0 range(0, 100)
}

/// The ground is left bare this far from the spiral.
const CLEARING = 21.0;
/// A lane down the valley is left bare for the camera: half its width, and the z of its start.
const LANE = vec2f(84.0, -300.0);

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let clump = vertex.instance / params.clump;
    let own = fract(random(vertex.instance, params.seed) * vec3f(1.0, 53.0, 419.0));
    // Steps of these two fractions cover a square evenly.
    let middle = fract(f32(clump + 17u * params.seed) * vec2f(0.754878, 0.56984)) - 0.5;
    let at = params.center + params.area * middle + params.spread * (own.xy - 0.5);
    let ground = ground_at(at);
    let height = ground.height;
    let in_lane = abs(at.x) < LANE.x && at.y < LANE.y && at.y > LAKE.y;
    let stands = height > 3.0 && ground.aside > CLEARING && !in_lane;
    let floats = height < -3.0 && abs(at.x) > 0.4 * LANE.x;
    let belongs = select(stands, floats, params.afloat);

    let angle = f32(clump) + 0.7 * own.y;
    let turn = mat3x3f(cos(angle), 0.0, -sin(angle), 0.0, 1.0, 0.0, sin(angle), 0.0, cos(angle));
    let size = mix(params.size.x, params.size.y, own.z) * f32(belongs);
    var out = vertex;
    out.position = vec3f(at.x, max(height - 0.3, 0.0), at.y) + turn * vertex.position * size;
    out.normal = turn * vertex.normal;
    return out;
}
