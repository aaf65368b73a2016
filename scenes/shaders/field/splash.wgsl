//! Something falls into water at one place, and sends out rings for as long as `strength` lasts.
//!
//! The dent bobs, and is the Laplacian of a bell curve, so it adds no water. Keep it three radii
//! from a wall.

struct Params {
    /// Where it falls, as the world's x and z.
    position: vec2f, // = [0, 0] range(-5, 5)
    /// Depth of the dent, in scene units. Key it: 0 leaves the water alone.
    strength: f32, // = 0 range(0, 0.2)
    /// Of the dent, in scene units.
    radius: f32, // = 0.08 range(0.02, 0.5)
    /// Rings a second.
    frequency: f32, // = 4 range(0, 15) accumulate(1)
}

/// Turns `strength` into a speed, for about four rings a second.
const PACE = 25.0;

fn cell(cell: Cell, params: Params) -> Cell {
    let offset = (cell.position.xz - params.position) / params.radius;
    let squared = min(dot(offset, offset), 30.0);
    let dent = (squared - 1.0) * exp(-squared);
    let bob = PACE * cos(TAU * params.frequency);
    var out = cell;
    out.value.x += select(params.strength * dent * bob * frame.step, 0.0, cell.solid);
    return out;
}
