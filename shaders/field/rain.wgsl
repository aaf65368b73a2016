//! Raindrops fall on water at random, and each sends out a few rings.
//!
//! The water is cut into tiles, each of which holds at most one drop at a time, so heavy rain costs
//! no more than light. A drop bobs for half a second. As in `pointer_drops`, it adds no water.

struct Params {
    /// Drops a second on one square unit. There is room for 0.01 / radius².
    rate: f32, // = 0.3 range(0, 8)
    /// Depth of a drop's dent, in scene units.
    strength: f32, // = 0.01 range(0, 0.1)
    /// Of a drop's dent, in scene units.
    radius: f32, // = 0.035 range(0.01, 0.3)
    /// How fast the rain's clock runs. Above 1, more drops fall and their rings are finer.
    speed: f32, // = 1 range(0, 4) accumulate(1024)
}

/// A drop's seconds, and a tile's side in radii.
const LIFE = 0.5;
const TILE = 14.0;

fn bell(offset: vec2f) -> f32 {
    return exp(-dot(offset, offset));
}

fn inflow(side: vec2i, offset: vec2f, cell_size: vec2f) -> f32 {
    let apart = vec2f(side) * cell_size;
    let flow = (bell(offset + apart) - bell(offset)) / dot(apart, apart);
    return select(flow, 0.0, neighbor(side).solid);
}

fn cell(cell: Cell, params: Params) -> Cell {
    let radius = max(params.radius, 1.5 * max(cell.size.x, cell.size.y));
    let place = cell.position.xz / (radius * TILE);
    let tile = bitcast<vec2u>(vec2i(floor(place)));
    let tile_id = tile.x + tile.y * 4099u;
    let turn = params.speed / LIFE + random(tile_id, 233u);
    let id = tile_id * 2048u + u32(turn) % 2048u;
    let falls = random(id, 239u) < params.rate * LIFE * radius * radius * TILE * TILE;

    // Lengths are in radii from here on. A drop keeps 3.5 from its tile's edge,
    // where its bell is nil.
    let luck = vec2f(random(id, 241u), random(id, 251u));
    let offset = fract(place) * TILE - mix(vec2f(3.5), vec2f(TILE - 3.5), luck);
    let size = cell.size / radius;
    let dent = 0.25 * (inflow(vec2i(1, 0), offset, size) + inflow(vec2i(-1, 0), offset, size)
        + inflow(vec2i(0, 1), offset, size) + inflow(vec2i(0, -1), offset, size));
    let age = fract(turn);
    let bob = 3.0 * TAU / LIFE * sin(3.0 * TAU * age) * (1.0 - age);
    var out = cell;
    out.value.x += select(0.0, params.strength * dent * bob * frame.step, falls && !cell.solid);
    return out;
}
