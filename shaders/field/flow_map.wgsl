//! A trail that the pointer stirs, and that drifts on and fades. For a field over `"screen"`.
//!
//! A cell holds the flow's velocity in x and y, in frame heights a second, and in z how fresh the
//! trail is, from 0 to 1. The flow carries itself along as in Stam, "Stable Fluids" (1999).

struct Params {
    /// Of the brush, in heights of the frame.
    radius: f32, // = 0.08 range(0.01, 0.5)
    /// One pass leaves a freshness of 1 − exp(−strength) along its middle.
    strength: f32, // = 3 range(0, 10)
    /// Seconds in which the trail falls by a factor of e.
    fade: f32, // = 1.5 range(0.1, 10)
    /// The share of the pointer's speed at which the trail drifts on.
    carry: f32, // = 0.15 range(0, 1)
}

fn value_at(offset: vec2f) -> vec4f {
    let corner = vec2i(floor(offset));
    let t = fract(offset);
    let top = mix(neighbor(corner).value, neighbor(corner + vec2i(1, 0)).value, t.x);
    let bottom_left = neighbor(corner + vec2i(0, 1)).value;
    let bottom = mix(bottom_left, neighbor(corner + vec2i(1, 1)).value, t.x);
    return mix(top, bottom, t.y);
}

fn cell(cell: Cell, params: Params) -> Cell {
    let upstream = -cell.value.xy * params.carry * frame.step / cell.size;
    let carried = cell.value + value_at(upstream) - neighbor(vec2i(0)).value;

    // Weighted by the distance moved, so that a slow stroke and a quick one leave the same trail.
    let radius = max(params.radius, 1e-4);
    let moved = length(cell.pointer_motion);
    let offset = cell.pointer_distance / radius;
    let dose = params.strength * exp(-offset * offset) * moved / (moved + radius * sqrt(PI));
    let stirred = mix(vec4f(cell.pointer_motion / frame.step, 1.0, 0.0), carried, exp(-dose));

    var out = cell;
    out.value = stirred * exp(-frame.step / max(params.fade, 1e-3));
    return out;
}
