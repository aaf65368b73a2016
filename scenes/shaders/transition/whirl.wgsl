//! Leaves spiral out from a point and past the lens, and the next scene opens in their midst.
//!
//! The leaves lie in layers of cells, in rings that grow outwards. Each cell may hold one.
//! Nearer layers have larger cells, and travel faster.

import package::lib::front::under_way;
import package::lib::sdf::fill;

struct Params {
    /// Where it starts, from the picture's top left corner.
    center: vec2f, // = [0.5, 0.5] range(0, 1)
    /// How far it turns, in degrees.
    angle: f32, // = 110 range(-180, 180)
    /// Of the palest leaves.
    pale: vec3f, // = "#ffcf70"
    /// Of the deepest leaves.
    deep: vec3f, // = "#d04438"
    /// Of their outlines and veins.
    ink: vec3f, // = "#64163c"
}

const LAYERS = 7u;
/// How far leaves stray before the front, in heights of the picture.
const SPREAD = 0.6;
/// The radius of the middle, which is clear at first.
const ROOM = 0.22;
/// The spiral's arms.
const ARMS = 3.0;
/// The cells in a ring of the furthest layer.
const CELLS = 21u;

/// From -1 on an arm to 1 between two.
fn winding(radius: f32, bearing: f32) -> f32 {
    return -sin(ARMS * bearing + 11.0 * radius);
}

/// How far a place lies outside the front, which winds in arms.
fn ahead(radius: f32, bearing: f32, front: f32) -> f32 {
    return radius - front + 0.1 * winding(radius, bearing);
}

/// Paints one layer's leaf. `polar` is the pixel's radius, and its bearing within the whirl.
fn leaf(under: vec3f, polar: vec2f, front: f32, layer: u32, progress: f32, params: Params) -> vec3f {
    let cells = CELLS - 2u * layer;
    let cell = TAU / f32(cells);
    let slip = vec2f((1.4 + 0.12 * f32(layer)) * progress, 0.0) + 0.37 * f32(layer);
    let grid = (vec2f(log(polar.x), polar.y) - slip) / cell;
    let id = u32(grid.x + 64.0) + 128u * (u32(grid.y + f32(4u * cells)) % cells) + 16384u * layer;
    let middle = (floor(grid) + 0.5) * cell + slip;
    let radius = exp(middle.x);
    let lead = ahead(radius, middle.y, front) / SPREAD;
    let near_front = 1.0 - max(lead, -2.2 * lead);
    // The first leaves keep to the arms, and leave room in the middle for whoever sheds them.
    let is_clear = saturate(7.0 * (radius - ROOM * smoothstep(0.55, 0.35, progress)));
    let on_arm = saturate(0.8 * progress - winding(radius, middle.y));
    let crowd = 1.6 * near_front * mix(on_arm, 1.0, progress * progress) * is_clear;
    let grown = saturate(8.0 * (crowd - random(id, 0u)));
    let angle = 0.4 + 1.2 * random(id, 1u) + 0.4 * sin(7.0 * progress + f32(id));
    let size = (0.42 + 0.08 * random(id, 2u)) * max(grown, 0.01);
    let p = mat2x2f(cos(angle), -sin(angle), sin(angle), cos(angle)) * (fract(grid) - 0.5) / size;

    let pixel = 1.0 / (frame.framed_size.y * polar.x * cell * size);
    let across = p.y - 0.14 * (1.0 - p.x * p.x);
    let half_width = 0.48 * (1.0 - p.x * p.x) * (1.0 - 0.35 * min(p.x, 1.0));
    let gap = 0.8 * (abs(across) - half_width);
    let tone = saturate(0.8 * random(id, 3u) * random(id, 3u) + 0.2 * fill(across, pixel));
    let pen = min(0.0016 * frame.framed_size.y * pixel, 0.04);
    let border = fill(-gap - 1.5 * pen, pixel);
    let midrib = fill(abs(across) - pen, pixel);
    let veins = fill(abs(fract(3.0 * (p.x - abs(across))) - 0.5) / 4.0 - 0.4 * pen, pixel);
    let line = max(border, max(0.7 * midrib, 0.4 * veins));
    let color = mix(mix(params.deep, params.pale, tone), params.ink, 0.9 * line);
    return mix(under, color, fill(gap, pixel) * step(0.05, grown) * under_way(progress));
}

fn transition(uv: vec2f, progress: f32, params: Params) -> vec3f {
    let heights = frame.size / frame.framed_size.y;
    let start = (params.center - 0.5) * frame.framed_size / frame.framed_size.y;
    let offset = (uv - 0.5) * heights - start;
    let bearing = atan2(offset.y, offset.x + 1e-6) - radians(params.angle) * progress;
    let polar = vec2f(max(length(offset), 1e-3), bearing);
    let corner = length(0.5 * heights + abs(start));
    let front = mix(-0.5 * SPREAD, corner + SPREAD, progress * progress);
    let outside = ahead(polar.x, polar.y, front);

    // The seam lies in the shade under the thickest leaves.
    let shade = fill(abs(outside) - 0.015, 1.0 / frame.framed_size.y);
    var color = mix(select(from_color(uv), to_color(uv), outside < 0.0), params.ink, shade);

    if abs(outside) < SPREAD + 0.3 {
        for (var layer = 0u; layer < LAYERS; layer++) {
            color = leaf(color, polar, front, layer, progress, params);
        }
    }
    return color;
}
