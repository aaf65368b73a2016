//! Courses of dressed blocks on upright walls: inked joints, uneven tones, a few hatched stones.

import package::lib::stroke::{contours, stroke};

struct Params {
    /// A block's length and height, in scene units.
    size: vec2f, // = [2, 1] range(0.1, 20)
    /// Multiplies the wall in the joints.
    ink: vec3f, // = "#8a7098"
    /// How far the blocks differ in tone.
    variation: f32, // = 0.2 range(0, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let p = surface.position;
    let along = select(p.x, p.z, abs(surface.normal.x) > abs(surface.normal.z) + 0.05);
    let course = p.y / params.size.y + 0.22 * sin(1.7 * p.y / params.size.y);
    let row = u32(course + 1000.0);
    let run = along / params.size.x * (0.7 + 0.6 * random(row, 1u)) + 7.0 * random(row, 2u);
    let luck = random(row + 4096u * u32(run + 1000.0), 3u);
    let per_pixel = max(fwidth(vec2f(along / params.size.x, course)), vec2f(1e-6));
    let clear = 1.0 - smoothstep(0.15, 0.4, per_pixel.y);
    let width = frame.framed_size.y / 1080.0 * (0.6 + 2.4 * fract(luck * 17.0));
    let upright = stroke(abs(run - round(run)) / per_pixel.x, width);
    let bed = stroke(abs(course - round(course)) / per_pixel.y, width);
    let hatch = contours(5.0 * (along + p.y) / params.size.y, 0.8 * width) * f32(luck < 0.14);
    let is_wall = f32(abs(surface.normal.y) < 0.8);

    var out = surface;
    out.color *= 1.0 + params.variation * (luck - 0.5) * is_wall;
    out.color *= mix(vec3f(1.0), params.ink, max(max(upright, bed), hatch) * clear * is_wall);
    return out;
}
