//! For field modules: what a cell sees of the others.

import package::engine::cells::{load_cell, this_cell};

/// The cell that is `offset` cells away along u and v, as the last substep left it. Past the border
/// it is the border's cell, marked `solid`.
fn neighbor(offset: vec2i) -> Cell {
    return load_cell(this_cell + offset);
}
