//! A moving pointer leaves trains of rings on water, along its whole path.
//!
//! It drags a small dent that bobs at `frequency`. The dent is the Laplacian of a bell curve round the
//! path, taken between wet cells only, so it moves water about and adds none, even beside a wall. Its
//! depth follows the distance moved, so substeps do not matter and a resting pointer does nothing.

struct Params {
    /// Depth of the dent, in scene units.
    strength: f32, // = 0.02 range(0, 0.1)
    /// Of the dent, in scene units. Rings are strongest near speed / (3 · frequency).
    radius: f32, // = 0.05 range(0.01, 0.5)
    /// Rings a second.
    frequency: f32, // = 5 range(0, 15) accumulate(1)
}

fn bell(cell: Cell, radius: f32, phase: f32) -> f32 {
    let q = min(cell.pointer_distance * cell.pointer_distance / (radius * radius), 30.0);
    // The edge bobs later than the middle, so there is no instant at which a flick leaves no mark.
    return exp(-q) * cos(TAU * phase - 0.6 * q);
}

fn inflow(offset: vec2i, here: f32, radius: f32, phase: f32) -> f32 {
    let other = neighbor(offset);
    return select(bell(other, radius, phase) - here, 0.0, other.solid);
}

fn cell(cell: Cell, params: Params) -> Cell {
    let radius = max(params.radius, 1.5 * max(cell.size.x, cell.size.y));
    let phase = params.frequency;
    let here = bell(cell, radius, phase);
    let along_x = inflow(vec2i(1, 0), here, radius, phase) + inflow(vec2i(-1, 0), here, radius, phase);
    let along_z = inflow(vec2i(0, 1), here, radius, phase) + inflow(vec2i(0, -1), here, radius, phase);
    let dent = 0.5 * radius * radius * dot(vec2f(along_x, along_z), 1.0 / (cell.size * cell.size));

    // A bell round a path of length L has the volume of 1 + L / (radius · √π) round bells.
    let moved = length(cell.pointer_motion);
    let share = moved / (moved + radius * sqrt(PI));
    var out = cell;
    out.value.x += select(params.strength * share * dent, 0.0, cell.solid);
    return out;
}
