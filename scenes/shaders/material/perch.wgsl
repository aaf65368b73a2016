//! Stands each instance on a terrace of the land that `terrace` folds, in clumps.

import package::lib::land::{spot_at, sunk};

struct Params {
    /// Terraces from the shore to the summit.
    levels: f32, // = 14 range(2, 30)
    /// The number of the first hill.
    first: u32, // = 0 range(0, 100)
    /// The spiral, in place of hills.
    spiral: bool, // = false
    /// How many hills share the instances.
    hills: u32, // = 14 range(1, 100)
    /// The lowest and the highest terrace. One above the last is the summit, and 0 is the shallows.
    between: vec2f, // = [1, 13] range(0, 30)
    /// Instances in a clump.
    clump: u32, // = 5 range(1, 40)
    /// How far a clump spreads along the shore, as a share of it, and across it, in terraces.
    spread: vec2f, // = [0.06, 2] range(0, 10)
    /// The least and the most that an instance is scaled by.
    size: vec2f, // = [1, 1] range(0, 10)
    /// Turns each to face downhill.
    faces: bool, // = false
    /// The share of the spiral that has risen from the lake. They spring up behind it.
    drawn: f32, // = 2 range(0, 2)
    /// Picks other places.
    seed: u32, // = 0 range(0, 100)
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let clump = vertex.instance / params.clump;
    let index = params.first + clump % params.hills;
    let own = fract(random(vertex.instance, params.seed) * vec3f(1.0, 53.0, 419.0));
    let shared_luck = fract(random(clump, params.seed + 50u) * vec2f(1.0, 97.0));
    let around = fract(shared_luck.x + params.spread.x * own.x);
    let middle = mix(params.between.x, params.between.y, shared_luck.y);
    let strayed = middle + params.spread.y * (own.y - 0.5);
    let level = round(clamp(strayed, params.between.x, params.between.y));
    let inward = saturate((level - 0.5) / params.levels);
    let offshore = select(0.0, 7.0 + 18.0 * own.y, level == 0.0);
    let spot = spot_at(params.spiral, index, around, inward, offshore);
    let height = spot.height * min(level / params.levels, 1.0);
    let grown = 1.0 - saturate(sunk(spot, params.drawn - 0.04) / 4.0);

    let ahead = select(vec2f(0.0, 1.0), spot.downhill, params.faces);
    let turn = mat3x3f(ahead.y, 0.0, -ahead.x, 0.0, 1.0, 0.0, ahead.x, 0.0, ahead.y);
    let size = mix(params.size.x, params.size.y, own.z) * grown;
    var out = vertex;
    out.position = vec3f(spot.at.x, height, spot.at.y) + turn * vertex.position * size;
    out.normal = turn * vertex.normal;
    return out;
}
