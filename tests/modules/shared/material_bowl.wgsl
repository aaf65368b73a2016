//! Holds a water field in the shape y = x² / 4, whose slope is x / 2.

fn cell(cell: Cell) -> Cell {
    var out = cell;
    out.value = vec4f(0.25 * cell.position.x * cell.position.x, 0.0, 0.5 * cell.position.x, 0.0);
    return out;
}
