//! A walker's prints, in a line across the sand.

import package::lib::sdf::fill;

struct Params {
    /// The middle of the first print's stride, in the world.
    start: vec3f, // = [0, 0, 0]
    /// Her way in X and Z. Its length scales the prints and all their measures.
    heading: vec2f, // = [1, 0] range(-4, 4)
    /// The prints made so far.
    steps: f32, // = 0 range(0, 80)
    /// From one print to the next.
    stride: f32, // = 0.625 range(0.1, 2)
    /// How far the first print lies to her right. The next lies as far to the other side.
    straddle: f32, // = 0.085 range(-0.3, 0.3)
    /// Of a hollow's shaded wall.
    shade: vec3f, // = "#7d5c9e"
    /// Of its floor.
    floor: vec3f, // = "#d98a6c"
}

/// How far the sunlit part of a hollow's floor is shifted.
const SUNWARD = vec2f(0.09, -0.05);

/// The distance to a slumped hollow, which trails away behind the heel.
fn boot(p: vec2f) -> f32 {
    let half_width = 0.075 + 0.16 * clamp(p.x, -0.25, 0.05);
    return half_width * (length(p / vec2f(0.2, half_width)) - 1.0);
}

fn surface(surface: Surface, params: Params) -> Surface {
    let axes = mat2x2f(params.heading, vec2f(-params.heading.y, params.heading.x));
    let p = (surface.position.xz - params.start.xz) * axes / dot(params.heading, params.heading);
    let number = round(p.x / params.stride);
    let side = params.straddle * (1.0 - 4.0 * fract(0.5 * number));
    let within = p - vec2f(number * params.stride, side);
    let unmade = 0.1 * max(saturate(8.0 * (number - params.steps)), f32(number < 0.0));
    let pixel = max(length(fwidth(p)) * 0.6, 1e-6);
    let gap = boot(within) + unmade;
    let lit_gap = boot(within + SUNWARD) + unmade;

    var out = surface;
    out.color = mix(surface.color, mix(params.shade, params.floor, fill(lit_gap, pixel)), fill(gap, pixel));
    return out;
}
