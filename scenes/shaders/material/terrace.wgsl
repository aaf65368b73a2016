//! Folds a `grid` into a stepped hill for each instance, or into the spiral. `fields` paints it.
//!
//! The grid needs 2 · levels + 2 rows: the shallows, and then a wall and a tread for each level.
//! It leaves the steps along the shore and the row in `uv`, and the way downhill in `normal`.

import package::lib::land::{spot_at, sunk};

struct Params {
    /// Terraces from the shore to the summit.
    levels: f32, // = 14 range(2, 30)
    /// The number of the first hill.
    first: u32, // = 0 range(0, 100)
    /// The spiral, in place of hills.
    spiral: bool, // = false
    /// The share of the spiral that has risen from the lake.
    drawn: f32, // = 2 range(0, 2)
}

/// How far the shallows reach, and how deep they end.
const SHELF = vec2f(9.0, 0.3);
/// How far a wall leans in, as a share of a tread.
const BATTER = 0.1;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let index = params.first + vertex.instance;
    let around = vertex.uv.x;
    let row = round((1.0 - vertex.uv.y) * (2.0 * params.levels + 1.0));
    let level = floor(0.5 * row);
    let is_brink = row == 2.0 * level;
    let stepped = (level - select(0.0, 1.0 - BATTER, is_brink)) / params.levels;
    let offshore = select(0.0, SHELF.x, row == 0.0);
    let spot = spot_at(params.spiral, index, around, saturate(stepped), offshore);
    let rise = spot.height / params.levels;
    let bed = select(0.0, -SHELF.y, row == 0.0);
    // Ahead of what is drawn it lies under the lake, and its middle comes up first, like a nib.
    let ahead = (spot.along - params.drawn) * (0.35 + max(spot.along, 0.0));
    let hidden = saturate(12.0 * ahead + 0.2) * (2.0 - 0.12 * row);
    let lowest = bed - 0.001 * (20.0 - row) - hidden;
    let height = max(level * rise - sunk(spot, params.drawn), lowest);

    var out = vertex;
    out.position = vec3f(spot.at.x, height, spot.at.y);
    out.normal = vec3f(spot.downhill.x, 0.0, spot.downhill.y);
    out.uv = vec2f(spot.shore / select(rise, 1.7, params.spiral), row);
    // The slope, and the way along the spiral, for `fields`.
    out.color = vec4f(0.5 * spot.height / spot.radius, 0.0, saturate(spot.along), 1.0);
    return out;
}
