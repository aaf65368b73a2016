//! Water: ripples widen, add up, bounce off solid cells and the border, and die away.
//!
//! ∂²h/∂t² = speed² ∇²h − 2 · damping · ∂h/∂t, stepped with semi-implicit Euler. A cell holds the
//! height, its rate of change, and its slope in x and z. A solid neighbour counts as level with the
//! cell, so no water crosses a wall and the volume is kept.

struct Params {
    /// Of a ripple, in scene units a second.
    speed: f32, // = 0.8 range(0, 8) travels
    /// A ripple's height falls by a factor of e in 1 / damping seconds.
    damping: f32, // = 0.5 range(0, 5)
    /// Damps ripples only a few cells long, which the grid would otherwise scatter into noise.
    viscosity: f32, // = 0.15 range(0, 1)
}

/// How much higher a neighbour is, and how much faster it rises.
fn above(cell: Cell, offset: vec2i) -> vec2f {
    let other = neighbor(offset);
    return select(other.value.xy - cell.value.xy, vec2f(0.0), other.solid);
}

fn cell(cell: Cell, params: Params) -> Cell {
    let here = neighbor(vec2i(0));
    let east = above(here, vec2i(1, 0));
    let west = above(here, vec2i(-1, 0));
    let south = above(here, vec2i(0, 1));
    let north = above(here, vec2i(0, -1));

    // Cells crossed in a substep. The limits keep the scheme stable whatever the settings.
    let crossed = min(abs(params.speed) * frame.step / cell.size, vec2f(0.5));
    let pull = dot(crossed * crossed, vec2f(east.x + west.x, south.x + north.x)) / frame.step;
    let shear = dot(crossed, vec2f(east.y + west.y, south.y + north.y));
    let drag = shear * 0.2 * saturate(params.viscosity);
    let rate = (cell.value.y + pull + drag) * exp(-2.0 * max(params.damping, 0.0) * frame.step);
    let slope = vec2f(east.x - west.x, south.x - north.x) / (2.0 * cell.size);

    var out = cell;
    let height = cell.value.x + rate * frame.step;
    out.value = select(vec4f(height, rate, slope), vec4f(0.0), cell.solid);
    return out;
}
