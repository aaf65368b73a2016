//! Wind ripples drawn on sand in broken ink lines of one width, which grow bold where the pointer
//! has passed. With distance, every other line drops out.

import package::lib::stroke::stroke;

/// A screen field that runs `flow_map`.
var trail: texture_2d<f32>; // = "black" data

struct Params {
    /// Multiplies the sand under a line.
    ink: vec3f, // = "#cc98a8"
    /// Between ripples, in scene units.
    spacing: f32, // = 0.4 range(0.01, 5)
    /// The share of each line that is drawn.
    drawn: f32, // = 0.6 range(0, 1)
    /// How far the lines wander. At 0 they are hatching.
    wander: f32, // = 1 range(0, 2)
    /// The direction in which one ripple follows another.
    across: vec3f, // = [0.9, 0, 0.45] range(-1, 1)
}

/// The least gap between lines, in widths of the pen.
const GAP = 5.5;

fn surface(surface: Surface, params: Params) -> Surface {
    let p = surface.position / params.spacing;
    let ahead = dot(p, params.across);
    let along = dot(p.xz, vec2f(-params.across.z, params.across.x));
    let line = ahead + params.wander * (1.8 * sin(0.11 * along + 0.09 * ahead) + 0.4 * sin(0.5 * along - 0.3 * ahead));
    let per_pixel = max(length(vec2f(dpdx(line), dpdy(line))), 1e-6);
    let pen = max(1.0, 2.0 * frame.framed_size.y / 1080.0);

    let crowding = clamp(log2(GAP * pen * per_pixel), 0.0, 5.0);
    let every = exp2(floor(crowding));
    let number = round(line / every);
    let kept = 1.0 - fract(crowding) * 2.0 * fract(0.5 * number);
    let clear = 1.0 - smoothstep(3.0, 5.0, crowding);

    let freshness = saturate(2.0 * textureSample(trail, linear_clamp, surface.screen).z - 0.3);
    let pressure = sin(0.3 * along + 2.4 * number * every) + 2.0 * (params.drawn + freshness) - 1.0;
    let width = pen * saturate(2.0 * pressure) * (1.0 + 0.6 * freshness);

    var out = surface;
    out.color *= mix(vec3f(1.0), params.ink, stroke(abs(line - number * every) / per_pixel, width) * kept * clear);
    return out;
}
