//! A whirl of leaves sweeps across the lens, and leaves the next scene behind it.
//!
//! The leaves lie in layers of square cells, each of which may hold one.
//! Nearer layers have larger cells, and travel faster.

import package::lib::front::under_way;
import package::lib::sdf::fill;

struct Params {
    /// The way that it blows, in degrees above the right.
    angle: f32, // = 28 range(-180, 180)
    /// Of the palest leaves.
    pale: vec3f, // = "#ffcf70"
    /// Of the deepest leaves.
    deep: vec3f, // = "#d04438"
    /// Of their outlines and veins.
    ink: vec3f, // = "#64163c"
}

const LAYERS = 7u;
/// How far leaves stray before and behind the front, in heights of the picture.
const SPREAD = 0.75;
/// How far the stream curls.
const CURL = 0.22;

/// Paints one layer's leaf at `place`, which is measured from the middle of the front.
fn leaf(under: vec3f, place: vec2f, layer: u32, progress: f32, params: Params) -> vec3f {
    let cell = 0.13 + 0.04 * f32(layer);
    let slip = vec2f(0.08, 0.05) * f32(layer) * (progress - 0.5) + 0.37 * f32(layer);
    let grid = (place - slip) / cell;
    let id = u32(grid.x + 64.0) + 128u * u32(grid.y + 64.0) + 16384u * layer;
    let middle = (floor(grid.x) + 0.5) * cell + slip.x;
    let crowd = 1.5 * (1.0 - abs(middle) / SPREAD);
    let angle = 1.6 * random(id, 1u) - 0.8 + 0.4 * sin(7.0 * progress + f32(id));
    let size = 0.42 + 0.08 * random(id, 2u);
    let p = mat2x2f(cos(angle), -sin(angle), sin(angle), cos(angle)) * (fract(grid) - 0.5) / size;

    let pixel = 1.0 / (frame.framed_size.y * cell * size);
    let across = p.y - 0.14 * (1.0 - p.x * p.x);
    let gap = 0.8 * (abs(across) - 0.48 * (1.0 - p.x * p.x) * (1.0 - 0.35 * p.x));
    let tone = saturate(0.8 * random(id, 3u) * random(id, 3u) + 0.2 * fill(across, pixel));
    let pen = 0.0016 * frame.framed_size.y * pixel;
    let border = fill(-gap - 1.5 * pen, pixel);
    let midrib = fill(abs(across) - pen, pixel);
    let veins = fill(abs(fract(3.0 * (p.x - abs(across))) - 0.5) / 4.0 - 0.4 * pen, pixel);
    let line = max(border, max(0.7 * midrib, 0.4 * veins));
    let color = mix(mix(params.deep, params.pale, tone), params.ink, 0.9 * line);
    return mix(under, color, fill(gap, pixel) * step(random(id, 0u), crowd) * under_way(progress));
}

fn transition(uv: vec2f, progress: f32, params: Params) -> vec3f {
    let offset = (uv - 0.5) * frame.size / frame.framed_size.y;
    let way = vec2f(cos(radians(params.angle)), -sin(radians(params.angle)));
    let along = dot(offset, way);
    let across = dot(offset, vec2f(-way.y, way.x)) + CURL * along * along;
    let corner = 0.5 * dot(frame.size / frame.framed_size.y, abs(way));
    let place = vec2f(along - (2.0 * progress - 1.0) * (corner + SPREAD), across);

    // The seam lies in the shade under the thickest leaves, with an edge as pointed as theirs.
    let teeth = 0.2 * abs(fract(7.0 * across) - 0.5) + 0.04 * sin(17.0 * across);
    let shade = fill(abs(place.x) - 0.06 - teeth, 1.0 / frame.framed_size.y);
    var color = mix(select(from_color(uv), to_color(uv), place.x < 0.0), params.ink, shade);

    if abs(place.x) < SPREAD + 0.2 {
        for (var layer = 0u; layer < LAYERS; layer++) {
            color = leaf(color, place, layer, progress, params);
        }
    }
    return color;
}
