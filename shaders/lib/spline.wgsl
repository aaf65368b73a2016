//! Curves through a list parameter, and a spring for following them.

/// The point at `t` on the Catmull-Rom spline through the first `count` of `points`, in their
/// units. `t` runs from 0 to 1, an equal share for each span. Only a `closed` one repeats.
fn spline(points: array<vec4f, 16>, count: u32, closed: bool, t: f32) -> vec4f {
    let total = max(f32(count), 1.0);
    let along = select(saturate(t) * (total - 1.0), fract(t) * total, closed);
    let span = floor(along) + vec4f(-1.0, 0.0, 1.0, 2.0);
    let wrapped = span - total * floor((span + 0.5) / total);
    let index = vec4i(select(clamp(span, vec4f(0.0), vec4f(total - 1.0)), wrapped, closed));
    let f = fract(along);
    let high_terms = vec4f(1.0, -2.5, 2.0, -0.5) + f * vec4f(-0.5, 1.5, -1.5, 0.5);
    let weights = vec4f(0.0, 1.0, 0.0, 0.0) + f * (vec4f(-0.5, 0.0, 0.5, 0.0) + f * high_terms);
    // A sum over every point: indexing an array argument takes software renderers many seconds to
    // compile.
    var sum = vec4f(0.0);
    for (var i = 0; i < 16; i++) {
        sum += points[i] * dot(weights, vec4f(index == vec4i(i)));
    }
    return sum;
}

/// How far `t` has come from `start` to `end`, from 0 to 1. All three are in one unit. Where
/// `start` and `end` are equal it is a step.
fn share_between(start: f32, end: f32, t: f32) -> f32 {
    return saturate(1.0 + (t - end) / max(end - start, 1e-6));
}

/// A `velocity` (units a second) after `frame.step` on a spring whose rest point is `offset` units
/// away. `stiffness` is in 1/s², and stable at any size. A `damping` of 1 just avoids overshoot.
fn spring(velocity: vec3f, offset: vec3f, stiffness: f32, damping: f32) -> vec3f {
    // The step is backward Euler.
    let h = frame.step;
    let resistance = 1.0 + 2.0 * damping * sqrt(stiffness) * h + stiffness * h * h;
    return (velocity + h * stiffness * offset) / resistance;
}
