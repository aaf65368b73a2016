//! A moving pointer leaves trains of rings on water, along its whole path.
//!
//! It drags a small dent that bobs at `frequency`. The dent is the Laplacian of a bell curve round
//! the path, taken between wet cells only, so it moves water about and adds none, even beside a
//! wall. Its depth follows the distance moved,
//! so substeps do not matter and a resting pointer does nothing.

struct Params {
    /// Depth of the dent, in scene units.
    strength: f32, // = 0.015 range(0, 0.1)
    /// Of the dent, in scene units. Rings are strongest near the water's speed / (3 · frequency).
    radius: f32, // = 0.05 range(0.01, 0.5)
    /// Rings a second.
    frequency: f32, // = 5 range(0, 15) accumulate(1)
}

struct Brush {
    radius: f32,
    phase: f32,
    /// A pointer that outruns its rings would leave only a wake, so it skips like a stone instead:
    /// how much, and the skips in one unit along x and z.
    skipping: f32,
    skips: vec2f,
}

fn bell(cell: Cell, brush: Brush) -> f32 {
    let squared = cell.pointer_distance * cell.pointer_distance;
    let q = min(squared / (brush.radius * brush.radius), 30.0);
    let touch = 1.0 - abs(2.0 * fract(dot(cell.position.xz, brush.skips)) - 1.0);
    let skip = mix(1.0, 2.5 * smoothstep(0.35, 1.0, touch), brush.skipping);
    // The edge bobs later than the middle, so there is no instant at which a flick leaves no mark.
    return skip * exp(-q) * cos(brush.phase - 0.6 * q);
}

fn inflow(offset: vec2i, here: f32, brush: Brush) -> f32 {
    let other = neighbor(offset);
    return select(bell(other, brush) - here, 0.0, other.solid);
}

fn cell(cell: Cell, params: Params) -> Cell {
    let radius = max(params.radius, 1.5 * max(cell.size.x, cell.size.y));
    let moved = length(cell.pointer_motion) / radius;
    let pace = moved / frame.step;
    let mostly_along_x = abs(cell.pointer_motion.x) > abs(cell.pointer_motion.y);
    let axis = select(vec2f(0.0, 1.0), vec2f(1.0, 0.0), mostly_along_x);
    let skipping = clamp((pace - 15.0) / 25.0, 0.0, 0.8);
    let brush = Brush(radius, TAU * params.frequency, skipping, axis / (8.0 * radius));

    let here = bell(cell, brush);
    let along_x = inflow(vec2i(1, 0), here, brush) + inflow(vec2i(-1, 0), here, brush);
    let along_z = inflow(vec2i(0, 1), here, brush) + inflow(vec2i(0, -1), here, brush);
    let dent = 0.5 * radius * radius * dot(vec2f(along_x, along_z), 1.0 / (cell.size * cell.size));

    // A bell round a path L radii long has the volume of 1 + L / √π round ones. A slow pointer's
    // bobs mostly cancel each other, so it presses harder.
    let share = moved / (moved + sqrt(PI)) * (1.0 + 24.0 / (pace + 3.0));
    var out = cell;
    out.value.x += select(params.strength * share * dent, 0.0, cell.solid);
    return out;
}
