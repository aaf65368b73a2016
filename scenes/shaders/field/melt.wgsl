//! Warmth that the pointer leaves on the screen, from 0 to 1. It cools at a steady pace.

struct Params {
    /// Of the pointer's touch, in heights of the frame.
    radius: f32, // = 0.24 range(0.01, 0.5)
    /// Seconds in which the warmest place warms, and cools again.
    warming: f32, // = 0.2 range(0.02, 2)
    cooling: f32, // = 2 range(0.1, 10)
}

fn cell(cell: Cell, params: Params) -> Cell {
    let touch = saturate(1.0 - cell.pointer_distance / params.radius);
    let warmed = min(cell.value.x + frame.step / params.warming, touch);
    var out = cell;
    out.value.x = max(cell.value.x - frame.step / params.cooling, warmed);
    return out;
}
