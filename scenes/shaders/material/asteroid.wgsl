//! Carves a sphere of radius 1 into a cratered rock, and prints it in three tones with hatching.
//!
//! Every instance and particle is a different rock. Each has a level top, 0.7 above its middle.

import package::lib::noise::noise;
import package::lib::stroke::{contours, stroke};

struct Params {
    /// Picks another rock.
    seed: u32, // = 0 range(0, 100)
    /// Of the faces that the first light reaches.
    lit: vec3f, // = "#e6dcf0"
    /// Of those that it grazes.
    half_tone: vec3f, // = "#9488cc"
    /// Of the rest.
    shade: vec3f, // = "#3a3478"
    /// Of the lines.
    ink: vec3f, // = "#14143a"
    /// Of the edges that are turned to a bright neighbour.
    bounce: vec3f, // = "#e07a5f"
    /// The direction of that neighbour.
    neighbour: vec3f, // = [0, 0, -1] range(-1, 1)
    /// At 1 the rock is seen against a bright wall, and is nearly as dark as its lines.
    backlit: f32, // = 0 range(0, 1)
    /// At 1 the side towards -X is undercut, and leaves a ledge about 0.55 from the middle.
    ledge: f32, // = 0 range(0, 1)
}

const TOP = 0.7;
/// Hatching lines in the frame's height, at the least.
const LINES = 95.0;

/// How far a direction is from the nearest crater's middle, in its radii (x), and that radius (y).
/// The rock is a cube whose faces are cut into cells, and a cell holds at most one crater.
fn crater(direction: vec3f, cells: f32, share: f32, id: u32) -> vec2f {
    let extent = abs(direction);
    let on_cube = direction / max(extent.x, max(extent.y, extent.z));
    let on_face = abs(on_cube) > vec3f(0.999999);
    let cell = floor((0.499999 * on_cube + 0.5) * cells);
    let place = dot(cell + 16.0 * select(vec3f(0.0), on_cube + 2.0, on_face), vec3f(1, 64, 4096));
    let luck = fract(random(u32(place), id + u32(cells)) * vec4f(61.0, 977.0, 7919.0, 1.0));
    let middle = select(2.0 * (cell + 0.36 + 0.28 * luck.xyz) / cells - 1.0, on_cube, on_face);
    let radius = (0.3 + 0.28 * luck.w / share) / (cells * dot(middle, middle));
    let on_top = cells == 1.0 && middle.y > 0.99;
    let away = distance(direction, normalize(middle)) / radius;
    return vec2f(select(away, 9.0, luck.w > share || on_top), radius);
}

/// How firmly two pairs of opposite planes cut the rock off in a direction.
fn cut(direction: vec3f, first: vec3f, second: vec3f, luck: vec4f) -> f32 {
    let along = vec2f(dot(direction, first), dot(direction, second));
    let reach = along / (0.68 + 0.42 * select(luck.xy, luck.zw, along > vec2f(0.0)));
    return dot(pow(abs(reach) + 1e-3, vec2f(24.0)), vec2f(1.0));
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let id = 16u * (vertex.instance + 101u * params.seed);
    let d = normalize(vertex.position);
    let luck = fract(random(id, 400u) * vec4f(13.0, 137.0, 1031.0, 7919.0));
    var cuts = pow(max(d.y, 1e-3) / TOP, 24.0);
    cuts += cut(d, vec3f(0.96, -0.2, 0.2), vec3f(-0.1, -0.25, 0.96), luck);
    cuts += cut(d, vec3f(0.62, 0.55, 0.56), vec3f(-0.66, 0.5, 0.56), fract(7.0 * luck));
    cuts += cut(d, vec3f(0.5, 0.62, -0.6), vec3f(-0.5, 0.72, -0.48), fract(19.0 * luck));
    var radius = pow(cuts + 0.02, -1.0 / 24.0);

    let pit = crater(d, 1.0, 0.8, id);
    let bowl = 1.0 - smoothstep(0.45, 1.0, pit.x);
    let rim = 1.0 - smoothstep(0.0, 0.3, abs(pit.x - 1.0));
    let lumps = 0.05 * noise(2.3 * d + 40.0 * luck.xyz);
    radius += (lumps + pit.y * (0.14 * rim - 0.3 * bowl)) * smoothstep(0.0, 0.2, 1.0 - d.y);

    var out = vertex;
    out.position = d * radius;
    let trimmed = 0.75 * max(-0.5 - out.position.x, 0.0);
    out.position.x += params.ledge * (trimmed + 0.55 * (TOP - out.position.y));
    return out;
}

/// What a crater adds to the light (x), and its ink (y). `to_light` is in pixels for each unit.
fn drawn(pit: vec2f, to_light: vec2f, pen: f32) -> vec2f {
    let slope = vec2f(dpdx(pit.x), dpdy(pit.x));
    let per_pixel = max(length(slope), 1e-5);
    let sunward = clamp(dot(slope, to_light) * pit.y, -1.0, 1.0);
    let seen = saturate(2.0 - 4.0 * per_pixel);
    let inside = saturate(0.5 + (1.0 - pit.x) / per_pixel);
    // The wall on the sunward side casts a crescent.
    let crescent = saturate(0.5 + (pit.x * (pit.x + 1.1 * sunward) - 0.7) / (2.0 * per_pixel));
    let flank = (1.0 - inside) * saturate(0.5 + (1.2 - pit.x) / per_pixel);
    let light = inside * mix(-0.3 * sunward * pit.x - 0.08, -0.9, crescent) + 0.3 * flank * sunward;
    let ink = stroke(abs(pit.x - 1.0) / per_pixel, pen * (1.2 + 0.7 * sunward));
    return seen * vec2f(light, ink);
}

/// Lines that cling to the rock, and that double in number as it comes closer.
fn hatching(along: f32, rock_pixels: f32, width: f32) -> f32 {
    let level = log2(rock_pixels * LINES / frame.framed_size.y);
    let line = along * exp2(ceil(level));
    let is_new = (i32(round(line)) & 1) == 1;
    return contours(line, width * select(1.0, fract(level), is_new));
}

fn surface(surface: Surface, params: Params) -> Surface {
    let id = 16u * (surface.instance + 101u * params.seed);
    let d = normalize(surface.local);
    let pen = 2.2 * frame.framed_size.y / 1080.0;
    let light = light_at(0u, surface.position).direction;

    // The way to the light along the surface, as a step on the screen.
    let right = dpdx(surface.position);
    let down = dpdy(surface.position);
    let area = max(abs(dot(cross(right, down), surface.normal)), 1e-12);
    let along = surface.normal * mat2x3f(cross(down, light), cross(light, right));
    let scale = length(right) / max(length(dpdx(d)), 1e-7);
    let to_light = along / area * scale;

    let large = drawn(crater(d, 1.0, 0.8, id), to_light, pen);
    let medium = drawn(crater(d, 3.0, 0.65, id), to_light, pen);
    let small = drawn(crater(d, 6.0, 0.4, id), to_light, 0.8 * pen)
        + drawn(crater(d, 15.0, 0.25, id), to_light, 0.7 * pen);
    let grain = noise(7.0 * surface.local);
    let facing = dot(surface.normal, light) + 0.07 * grain + 0.6 * large.x + medium.x + small.x;
    let edge = clamp(fwidth(facing), 1e-4, 0.2);
    var color = mix(params.shade, params.half_tone, saturate(0.5 + (facing - 0.12) / edge));
    color = mix(color, params.lit, saturate(0.5 + (facing - 0.5) / edge));
    color = mix(color, params.ink + 0.8 * params.shade * sqrt(color), params.backlit);

    let turned_away = 1.0 - dot(surface.normal, view_direction(surface.position));
    let neighbourly = saturate(1.0 + dot(surface.normal, params.neighbour));
    let glow = turned_away * neighbourly - 0.62 + 0.05 * grain;
    let bounced = saturate(0.5 + glow / max(fwidth(glow), 1e-4)) * step(facing, 0.12);
    color = mix(color, params.bounce, bounced);

    let pixel = 2.0 * frame.camera.half_size.y / frame.size.y;
    let rock_pixels = 1.3 / (pixel * distance(surface.position, frame.camera.position));
    let darkness = saturate(1.15 - 1.7 * facing + 0.5 * grain) * (1.0 - 0.6 * bounced);
    let deepest = saturate(-0.9 - 3.0 * facing + 0.5 * grain) * (1.0 - bounced);
    let slices = surface.local * mat2x3f(0.6, 0.75, 0.2, -0.7, 0.6, 0.3);
    let first = hatching(slices.x, rock_pixels, 1.3 * pen * darkness);
    let second = hatching(slices.y, rock_pixels, pen * deepest);
    let ink = max(0.7 * max(first, second), max(large.y, max(medium.y, small.y)));

    var out = surface;
    out.color = mix(color, params.ink, 0.9 * ink);
    out.outline = vec4f(params.ink, 1.0);
    out.unlit = true;
    return out;
}
