//! What makes a wall look vast: galleries of tiny arches, the hatched shadows of their ledges,
//! windows, and falls of sand. Light can spread over it, and light the windows.

import package::lib::sdf::fill;
import package::lib::stroke::contours;

struct Params {
    /// From one gallery to the next.
    spacing: f32, // = 33.3 range(1, 100)
    /// The height of one gallery.
    level: f32, // = 21 range(0, 100)
    /// From one arch to the next.
    bay: f32, // = 2.2 range(0.1, 10)
    /// Of the arches and the lines.
    ink: vec3f, // = "#2c1c50"
    /// Of the falling sand.
    sand: vec3f, // = "#fcd9a0"
    /// The point from which the light spreads.
    source: vec3f, // = [0, 0, 0]
    /// How far it has spread.
    reach: f32, // = 0 range(0, 500)
    /// Multiplies the wall that it has reached.
    dusk: vec3f, // = "#b0b0dc"
    /// Of the galleries' ledges.
    ledge: vec3f, // = "#c87484"
    /// Of the ledges and windows that it lights.
    light: vec3f, // = "#8ff5e0"
    /// Gushes of sand a second.
    pour: f32, // = 0.7 range(0, 4) accumulate(1)
}

/// The distance to an arch that is `width` wide, in a row of them one unit apart.
fn to_arch(p: vec2f, width: f32) -> f32 {
    return max(length(vec2f(fract(p.x) - 0.5, max(p.y - width, 0.0))) - 0.5 * width, -width - p.y);
}

fn surface(surface: Surface, params: Params) -> Surface {
    let is_side = abs(surface.normal.x) > 0.6;
    let along = select(surface.position.x, surface.position.z, abs(surface.normal.x) > 0.8);
    let height = (surface.position.y - params.level) / params.spacing;
    let storey = u32(height + 10.0);
    let below = (1.0 - fract(height)) * params.spacing / params.bay;
    let p = vec2f(along, (height - round(height)) * params.spacing) / params.bay;
    let pixel = max(0.6 * length(fwidth(vec2f(along, surface.position.y))) / params.bay, 1e-4);
    let line = 2.0 * frame.framed_size.y / 1080.0;
    let beyond = distance(surface.position, params.source) - params.reach;
    let lit = fill(beyond, pixel * params.bay);

    let course = floor(surface.position.y / params.bay);
    let block = vec2f(0.5 * p.x + 0.37 * course, surface.position.y / params.bay);
    let tone = random(u32(block.x + 500.0), u32(course + 100.0));
    var color = surface.color * mix(vec3f(1.0), params.dusk, lit) * (0.88 + 0.24 * tone);
    color = mix(color, params.ink, 0.35 * max(contours(block.x, line), contours(block.y, line)));

    let drip = random(u32(2.0 * p.x + 500.0), storey);
    let shadow = max(fill(below - 1.9 - 3.0 * drip * drip * drip, pixel), f32(is_side));
    let hatch = contours(1.3 * (block.y + p.x), 1.5 * line);
    color = mix(color, params.ink, shadow * (0.5 + 0.4 * hatch));
    color = mix(color, mix(params.ledge, params.light, lit), 0.7 * fill(abs(abs(p.y) - 0.95) - 0.16, pixel));

    let has_window = random(u32(p.x + 500.0), u32(course + 100.0)) < 0.4 * smoothstep(18.0, 30.0, abs(along));
    let window = fill(to_arch(vec2f(p.x, fract(block.y) - 0.42), 0.3), pixel) * f32(has_window && below > 2.0);
    color = mix(color, params.ink, fill(to_arch(p + vec2f(0.0, 0.15), 0.6), pixel));
    color = mix(color, mix(params.ink, params.light, lit * f32(tone > 0.25)), window);

    let lane = 0.25 * p.x;
    let has_fall = random(u32(lane + 500.0), storey + 7u) < 0.3 && abs(floor(lane) + 0.5) > 2.0;
    let gush = sin(TAU * (0.2 * below - params.pour + drip));
    let spread = 0.09 * (1.0 - below / 11.0) + 0.008 * gush;
    let stream = fill(4.0 * (abs(fract(lane) - 0.5) - spread), pixel) * f32(has_fall);
    color = mix(color, params.sand, 0.8 * stream * f32(below > 1.0));

    var out = surface;
    out.color = color;
    out.unlit = true;
    return out;
}
