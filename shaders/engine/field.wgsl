//! One substep of a field, and the filterable copy of it that modules read.

import package::engine::cells::{cells, grid, load_cell, this_cell};
import package::engine::moment::begin;
import package::engine::screen::corner;
import package::glue::run_cell;

var earlier_cells: texture_2d<u32>;

@vertex
fn vertex_main(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return corner(index);
}

@fragment
fn substep(@builtin(position) position: vec4f) -> @location(0) vec4u {
    begin();
    this_cell = vec2i(position.xy);
    let bits = bitcast<vec4u>(run_cell(load_cell(this_cell)).value);
    // One NaN would spread to every cell and stay there, so it becomes 0, as do infinities.
    return select(bits, vec4u(0u), (bits & vec4u(0x7f800000u)) == vec4u(0x7f800000u));
}

@fragment
fn publish(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let now = bitcast<vec4f>(textureLoad(cells, vec2i(position.xy), 0));
    let earlier = bitcast<vec4f>(textureLoad(earlier_cells, vec2i(position.xy), 0));
    return clamp(mix(now, earlier, grid.back), vec4f(-60000.0), vec4f(60000.0));
}
