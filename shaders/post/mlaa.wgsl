//! Smooths jagged edges and ink lines, also nearly level ones, whose steps are too long for `fxaa`.
//!
//! After Alexander Reshetov, "Morphological Antialiasing" (2009): follow the edge beside a pixel to
//! both ends of its step, lay a ramp over that step, and blend by the area that the ramp covers.

import package::lib::color::luminance;

struct Params {
    /// The least contrast that counts as an edge.
    threshold: f32, // = 0.1 range(0.005, 0.3)
    /// How many pixels an edge is followed each way.
    reach: u32, // = 12 range(1, 64)
}

fn color_at(uv: vec2f, offset: vec2f) -> vec3f {
    return input_color(uv + offset / frame.size);
}

fn luma_at(uv: vec2f, offset: vec2f) -> f32 {
    return luminance(color_at(uv, offset));
}

/// The share of the neighbour `across` that a pixel takes (x), and how clearly the edge steps (y).
fn ramp(uv: vec2f, across: vec2f, here: f32, there: f32, reach: u32) -> vec2f {
    // Taps lean towards this pixel's row, or a thin line that changes rows would leave them the
    // same.
    let lean = 0.3;
    let start = mix(here, there, lean);
    var run = vec2f(0.0);
    var change = vec2f(0.0);
    // The loop has no counter of its own, so that no compiler unrolls it and takes every tap.
    loop {
        let going = abs(change) < vec2f(0.2);
        run += vec2f(going);
        let along = max(run.x, run.y) * across.yx;
        let seen = vec2f(luma_at(uv, lean * across + along), luma_at(uv, lean * across - along));
        change = select(change, (seen - start) / (there - here), going);
        continuing {
            break if !any(abs(change) < vec2f(0.2)) || max(run.x, run.y) >= f32(reach);
        }
    }
    // The nearer end counts, if the edge steps into this pixel's row there.
    let first_is_nearer = run.x < run.y || (run.x == run.y && change.x > change.y);
    let entering = select(change.y, change.x, first_is_nearer);
    let heights = saturate(0.5 - (min(run.x, run.y) - vec2f(0.75, 0.25)) / (run.x + run.y - 1.0));
    return select(vec2f(0.0), vec2f(0.5 * (heights.x + heights.y), entering), entering >= 0.2);
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    var out = pixel;
    let below = color_at(pixel.uv, vec2f(0.0, 1.0));
    let above = color_at(pixel.uv, vec2f(0.0, -1.0));
    let right = color_at(pixel.uv, vec2f(1.0, 0.0));
    let left = color_at(pixel.uv, vec2f(-1.0, 0.0));
    let here = luminance(pixel.color);
    let around = vec4f(luminance(below), luminance(above), luminance(right), luminance(left));
    let contrasts = abs(around - here);
    let strongest = max(contrasts.xz, contrasts.yw);
    if max(strongest.x, strongest.y) < params.threshold {
        return out;
    }

    // At a step both axes have contrast, and only the corners tell which way the edge runs.
    let corners = vec4f(
        luma_at(pixel.uv, vec2f(0.75, 0.75)),
        luma_at(pixel.uv, vec2f(-0.75, 0.75)),
        luma_at(pixel.uv, vec2f(0.75, -0.75)),
        luma_at(pixel.uv, vec2f(-0.75, -0.75)),
    );
    let level = contrasts.x + contrasts.y + 2.0 * dot(abs(corners.xy - corners.zw), vec2f(1.0))
        >= contrasts.z + contrasts.w + 2.0 * dot(abs(corners.xz - corners.yw), vec2f(1.0));
    let across = select(vec2f(1.0, 0.0), vec2f(0.0, 1.0), level);
    let sides = select(around.zw, around.xy, level);
    let least = 0.3 * max(strongest.x, strongest.y);
    var first = vec2f(0.0);
    var second = vec2f(0.0);
    if abs(sides.x - here) >= least {
        first = ramp(pixel.uv, across, here, sides.x, params.reach);
    }
    if abs(sides.y - here) >= least {
        second = ramp(pixel.uv, -across, here, sides.y, params.reach);
    }
    // On a thin line both sides claim the same step, and the clearer claim wins.
    let clarity = pow(min(vec2f(first.y, second.y), vec2f(0.7)) + 1e-3, vec2f(3.0));
    let claims = vec2f(first.x, second.x) * clarity;
    let second_share = claims.y / max(claims.x + claims.y, 1e-9);
    let other = mix(select(right, below, level), select(left, above, level), second_share);

    // A little of all four neighbours softens the short steps of a diagonal.
    let diagonal = min(strongest.x, strongest.y) / max(strongest.x, strongest.y);
    let ramped = mix(pixel.color, other, max(first.x, second.x));
    out.color = mix(ramped, 0.25 * (below + above + right + left), 0.25 * diagonal);
    return out;
}
