//! What a field's cell sees of the others.

import package::engine::cells::{load_cell, this_cell};

/// The cell at an offset, as of the last substep. Past the border it is the border cell, solid.
fn neighbor(offset: vec2i) -> Cell {
    return load_cell(this_cell + offset);
}
