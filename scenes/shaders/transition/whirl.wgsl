//! A whirl of leaves opens on the next scene, and sweeps the last one away among gusts.
//!
//! It is laid out by angle and the logarithm of the radius. There, square cells stay square on
//! screen and grow with the whirl. Each cell may hold one leaf.

import package::lib::front::{opening, under_way};
import package::lib::sdf::fill;

struct Params {
    /// The point on screen that it opens from.
    center: vec2f, // = [0.5, 0.5] range(0, 1) screen
    /// Of the palest leaves.
    pale: vec3f, // = "#ffcf70"
    /// Of the deepest leaves.
    deep: vec3f, // = "#e2623f"
    /// Of their outlines and veins.
    ink: vec3f, // = "#8a3a52"
    /// Of the gusts.
    wind: vec3f, // = "#fbeccb"
}

const LAYERS = 5u;
const ARMS = 3.0;
const GUSTS = 34.0;
/// Radians that an arm turns while its radius grows by e.
const SPIRAL = 2.2;

/// Paints one layer's leaf at `polar`: the angle,
/// and the logarithm of the radius over the opening's.
fn leaf(
    under: vec3f,
    polar: vec2f,
    radius: f32,
    layer: u32,
    progress: f32,
    params: Params,
) -> vec3f {
    let cells = 84.0 - 12.0 * f32(layer);
    let spin = progress * (1.5 + 0.3 * f32(layer));
    let around = fract((polar.x - spin) / TAU) * cells;
    let grid = vec2f(around, polar.y * cells / TAU + 0.37 * f32(layer));
    let id = u32(grid.x) + 128u * u32(grid.y + 32.0) + 16384u * layer;
    let middle = (floor(grid) + vec2f(0.5, 0.5 - 0.37 * f32(layer))) * TAU / cells;
    // They crowd the rim, and trail from it in spiral arms.
    let wave = 0.5 + 0.5 * cos(ARMS * (middle.x + SPIRAL * middle.y));
    let arm = wave * wave * wave;
    let on_rim = 1.3 - 7.0 * abs(middle.y - 0.06);
    let crowd = max(on_rim, 0.9 * arm * step(0.0, middle.y) * (1.0 - middle.y));
    let angle = 2.0 * random(id, 1u) - 1.5 + 0.5 * sin(9.0 * progress + f32(id));
    let size = 0.36 + 0.13 * random(id, 2u);
    let p = mat2x2f(cos(angle), -sin(angle), sin(angle), cos(angle)) * (fract(grid) - 0.5) / size;

    let pixel = cells / (TAU * radius * size);
    let across = p.y - 0.14 * (1.0 - p.x * p.x);
    let gap = 0.8 * (abs(across) - 0.44 * (1.0 - p.x * p.x) * (1.0 - 0.35 * p.x));
    let tone = saturate(0.8 * random(id, 3u) + 0.25 * fill(across, pixel));
    let border = fill(-gap - 0.0014 * frame.framed_size.y * pixel, pixel);
    let midrib = 0.5 * fill(abs(across) - 0.4 * pixel, pixel);
    let line = max(border, midrib);
    let color = mix(mix(params.deep, params.pale, tone), params.ink, 0.8 * line);
    return mix(under, color, fill(gap, pixel) * step(random(id, 0u), crowd) * under_way(progress));
}

/// The share of a pixel under the gusts: strokes along the spiral that taper at both ends.
fn gust(polar: vec2f, radius: f32) -> f32 {
    let lane = fract((polar.x + SPIRAL * polar.y) / TAU) * GUSTS;
    let along = (polar.y - 0.1 - 0.8 * random(u32(lane), 4u)) / 0.22;
    let half_width = 0.006 * radius * random(u32(lane), 5u) * saturate(1.0 - along * along);
    let off = (fract(lane) - 0.5) * TAU * radius / (GUSTS * length(vec2f(1.0, SPIRAL)));
    return fill(off - half_width, 1.0) - fill(off + half_width, 1.0);
}

fn transition(uv: vec2f, progress: f32, params: Params) -> vec3f {
    let offset = (uv - params.center) * frame.size;
    let radius = max(length(offset), 1e-3);
    let rim = max(opening(params.center, progress), 1e-4);
    let polar = vec2f(atan2(offset.y, offset.x + 1e-6), clamp(log(radius / rim), -2.0, 2.0));

    let before = mix(from_color(uv), params.wind, gust(polar, radius) * under_way(progress));
    var color = mix(before, to_color(uv), fill(radius - rim + 0.5, 1.0));

    if polar.y > -0.25 && polar.y < 1.15 {
        for (var layer = 0u; layer < LAYERS; layer++) {
            color = leaf(color, polar, radius, layer, progress, params);
        }
    }
    return color;
}
