//! Holds a ridge 1 high along x = 0 until 0.05 s.

fn cell(cell: Cell) -> Cell {
    var out = cell;
    if frame.time < 0.05 {
        out.value = vec4f(exp(-cell.position.x * cell.position.x / 0.04), 0.0, 0.0, 0.0);
    }
    return out;
}
