//! A field's cells. Their values are full floats, kept as bits in an integer texture.

struct Grid {
    /// The world point at uv (0, 0), and the world's change over all of u and all of v.
    origin: vec3f,
    along_u: vec3f,
    along_v: vec3f,
    count: vec2i,
    cell_size: vec2f,
    /// The pointer's path in this substep, measured from uv (0, 0) in the units of `cell_size`.
    path_start: vec2f,
    path: vec2f,
    /// Publishing: how much of the step before shows.
    back: f32,
}

var<uniform> grid: Grid;
var cells: texture_2d<u32>;
var solid_cells: texture_2d<u32>;
var<private> this_cell: vec2i;

fn load_cell(wanted: vec2i) -> Cell {
    let at = clamp(wanted, vec2i(0), grid.count - 1);
    var solid = any(at != wanted);
    @if(obstacles) solid = solid | (textureLoad(solid_cells, at, 0).x != 0u);
    let center = vec2f(at) + 0.5;
    let uv = center / vec2f(grid.count);
    let offset = center * grid.cell_size - grid.path_start;
    let along = saturate(dot(offset, grid.path) / max(dot(grid.path, grid.path), 1e-20));
    let away = length(offset - grid.path * along);
    let position = grid.origin + grid.along_u * uv.x + grid.along_v * uv.y;
    let value = bitcast<vec4f>(textureLoad(cells, at, 0));
    return Cell(value, uv, position, grid.cell_size, solid, away, grid.path);
}
