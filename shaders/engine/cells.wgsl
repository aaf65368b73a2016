//! A field's cells. Their values are full floats, kept as bits in an integer texture.

import package::engine::texels::{Texels, load_texel};

struct Grid {
    unread: vec4u,
    /// The world point at uv (0, 0), and the world's change over all of u and all of v.
    origin: vec3f,
    along_u: vec3f,
    along_v: vec3f,
    count: vec2i,
    cell_size: vec2f,
    /// Publishing: how much of the step before shows.
    back: f32,
    path_count: u32,
    /// Each pointer's path in this substep, in the units of `cell_size`: its start, measured from
    /// uv (0, 0), and its way from there.
    paths: array<vec4f, MOST_POINTERS>,
}

var<uniform> grid: Grid;
var cells: Texels;
var solid_cells: texture_2d<u32>;
var<private> this_cell: vec2i;
/// The path that is nearest to it.
var<private> this_path: vec4f;

fn distance_to_path(place: vec2f, path: vec4f) -> f32 {
    let offset = place - path.xy;
    let along = saturate(dot(offset, path.zw) / max(dot(path.zw, path.zw), 1e-20));
    return length(offset - path.zw * along);
}

/// Sets the cell that the hooks run on. Its neighbours are measured from the same path as it is,
/// which spares a search for each.
fn begin_cell(position: vec2f) {
    this_cell = vec2i(position);
    this_path = grid.paths[0];
    @if(fingers) for (var index = 1u; index < grid.path_count; index++) {
        let place = position * grid.cell_size;
        let path = grid.paths[index];
        let is_nearer = distance_to_path(place, path) < distance_to_path(place, this_path);
        this_path = select(this_path, path, is_nearer);
    }
}

fn load_cell(wanted: vec2i) -> Cell {
    let at = clamp(wanted, vec2i(0), grid.count - 1);
    var solid = any(at != wanted);
    @if(obstacles) solid = solid | (textureLoad(solid_cells, at, 0).x != 0u);
    let center = vec2f(at) + 0.5;
    let uv = center / vec2f(grid.count);
    let away = distance_to_path(center * grid.cell_size, this_path);
    let position = grid.origin + grid.along_u * uv.x + grid.along_v * uv.y;
    let value = bitcast<vec4f>(load_texel(cells, at));
    return Cell(value, uv, position, grid.cell_size, solid, away, this_path.zw);
}
