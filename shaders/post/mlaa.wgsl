//! Smooths jagged edges and ink lines, also nearly level ones, whose steps are too long for `fxaa`.
//!
//! After Alexander Reshetov, "Morphological Antialiasing" (2009): follow the edge beside a pixel to
//! both ends of its step, lay a ramp over that step, and blend by the area that the ramp covers.

import package::lib::color::luminance;

struct Params {
    /// The least contrast that counts as an edge.
    threshold: f32, // = 0.1 range(0.005, 0.3)
    /// How many pixels an edge is followed each way.
    reach: u32, // = 16 range(1, 64)
}

fn color_at(uv: vec2f, offset: vec2f) -> vec3f {
    return input_color(uv + offset / frame.size);
}

/// The share of the neighbour `across` that a pixel takes (x), and how clearly the edge steps (y).
fn ramp(uv: vec2f, across: vec2f, here: f32, there: f32, reach: u32) -> vec2f {
    // Taps lean towards this pixel's row, or a thin line that changes rows would leave them the same.
    let lean = 0.3;
    let start = mix(here, there, lean);
    var run = vec2f(0.0);
    var change = vec2f(0.0);
    for (var i = 0u; i < reach; i++) {
        let going = abs(change) < vec2f(0.2);
        if !any(going) {
            break;
        }
        let along = f32(i + 1u) * across.yx;
        let seen = vec2f(luminance(color_at(uv, lean * across + along)), luminance(color_at(uv, lean * across - along)));
        change = select(change, (seen - start) / (there - here), going);
        run += vec2f(going);
    }
    // The nearer end counts, if the edge steps into this pixel's row there.
    let entering = select(change.y, change.x, run.x < run.y || (run.x == run.y && change.x > change.y));
    let heights = saturate(0.5 - (min(run.x, run.y) - vec2f(0.75, 0.25)) / (run.x + run.y - 1.0));
    return select(vec2f(0.0), vec2f(0.5 * (heights.x + heights.y), entering), entering >= 0.2);
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    var out = pixel;
    let here = luminance(pixel.color);
    var around = array(vec2f(0.0, 1.0), vec2f(0.0, -1.0), vec2f(1.0, 0.0), vec2f(-1.0, 0.0));
    var colors = array(color_at(pixel.uv, around[0]), color_at(pixel.uv, around[1]), color_at(pixel.uv, around[2]), color_at(pixel.uv, around[3]));
    let lumas = vec4f(luminance(colors[0]), luminance(colors[1]), luminance(colors[2]), luminance(colors[3]));
    var contrasts = abs(lumas - here);
    let strongest = max(max(contrasts.x, contrasts.y), max(contrasts.z, contrasts.w));
    if strongest < params.threshold {
        return out;
    }

    // On a thin line two sides claim the same step, so the claims are averaged, not added.
    var share = 0.0;
    var sum = vec4f(0.0);
    for (var side = 0u; side < 4u; side++) {
        if contrasts[side] >= 0.3 * strongest {
            let claim = ramp(pixel.uv, around[side], here, lumas[side], params.reach);
            share = max(share, claim.x);
            sum += claim.x * pow(min(claim.y, 0.7) + 1e-3, 3.0) * vec4f(colors[side], 1.0);
        }
    }
    // A little of all four neighbours softens the short steps of a diagonal.
    let mean = 0.25 * (colors[0] + colors[1] + colors[2] + colors[3]);
    let diagonal = min(max(contrasts.x, contrasts.y), max(contrasts.z, contrasts.w)) / strongest;
    out.color = mix(mix(pixel.color, sum.rgb / max(sum.a, 1e-9), share), mean, 0.2 * diagonal);
    return out;
}
