//! A field's first state, one substep of it, and the filterable copy of it that modules read.

import package::engine::cells::{begin_cell, cells, grid, load_cell, this_cell};
import package::engine::moment::begin;
import package::engine::screen::corner;
import package::engine::texels::{Texels, load_texel};
import package::glue::{run_cell, run_seed};

var earlier_cells: Texels;

@vertex
fn vertex_main(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return corner(index);
}

/// One NaN would spread to every cell and stay there, so it becomes 0, as do infinities.
fn stored(value: vec4f) -> vec4u {
    let bits = bitcast<vec4u>(value);
    return select(bits, vec4u(0u), (bits & vec4u(0x7f800000u)) == vec4u(0x7f800000u));
}

@fragment
fn seed(@builtin(position) position: vec4f) -> @location(0) vec4u {
    begin();
    begin_cell(position.xy);
    return stored(run_seed(load_cell(this_cell)).value);
}

@fragment
fn substep(@builtin(position) position: vec4f) -> @location(0) vec4u {
    begin();
    begin_cell(position.xy);
    return stored(run_cell(load_cell(this_cell)).value);
}

/// Stretches `cells` over the grid's number of them. Each takes the nearest old value, since a
/// blend of two states need not be a state.
@fragment
fn resample(@builtin(position) position: vec4f) -> @location(0) vec4u {
    let uv = position.xy / vec2f(grid.count);
    return load_texel(cells, vec2i(uv * vec2f(textureDimensions(cells))));
}

@fragment
fn publish(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let now = bitcast<vec4f>(load_texel(cells, vec2i(position.xy)));
    let earlier = bitcast<vec4f>(load_texel(earlier_cells, vec2i(position.xy)));
    return clamp(mix(now, earlier, grid.back), vec4f(-60000.0), vec4f(60000.0));
}
