//! A walker's prints along X, and the groove of a ball that rolls ahead of her.

import package::lib::sdf::{fill, stroke};

struct Params {
    /// The middle of the first print's stride, in the world.
    start: vec3f, // = [0, 0, 0]
    /// The prints made so far.
    steps: f32, // = 0 range(0, 40)
    /// From one print to the next.
    stride: f32, // = 0.625 range(0.1, 2)
    /// How far the first print lies towards +Z. The next lies as far to the other side.
    straddle: f32, // = 0.085 range(-0.3, 0.3)
    /// Where the ball is.
    ball: vec3f, // = [0, 0, 0]
    /// Of a hollow's shaded wall.
    shade: vec3f, // = "#7d5c9e"
    /// Of its floor.
    floor: vec3f, // = "#d98a6c"
    /// Of the sand pushed up round it.
    rim: vec3f, // = "#ffe6bc"
}

/// The distance to a boot's sole and heel.
fn boot(p: vec2f) -> f32 {
    let sole = 0.052 * (length((p - vec2f(0.04, 0.0)) / vec2f(0.095, 0.052)) - 1.0);
    let heel = length(p + vec2f(0.085, 0.0)) - 0.04;
    return min(sole, heel);
}

fn surface(surface: Surface, params: Params) -> Surface {
    let p = surface.position.xz - params.start.xz;
    let number = round(p.x / params.stride);
    let side = params.straddle * (1.0 - 4.0 * fract(0.5 * number));
    let within = p - vec2f(number * params.stride, side);
    let unmade = 0.1 * saturate(8.0 * (number - params.steps));
    let pixel = max(length(fwidth(p)) * 0.6, 1e-6);
    let gap = boot(within) + unmade;
    let in_sun = fill(boot(within + vec2f(0.035, -0.018)) + unmade, pixel);

    let from_ball = surface.position.xz - params.ball.xz;
    let behind = f32(from_ball.x < 0.0);
    let groove = length(vec2f(max(from_ball.x, 0.0), from_ball.y)) - 0.012;
    let ball_shadow = length((from_ball + vec2f(0.085, -0.02)) * vec2f(0.4, 1.0)) - 0.045;

    var color = mix(surface.color, params.rim, fill(gap - 0.02, pixel));
    color = mix(color, params.rim, behind * stroke(groove, 0.016, pixel));
    color = mix(color, params.floor, fill(groove, pixel));
    color = mix(color, mix(params.shade, params.floor, in_sun), fill(gap, pixel));
    var out = surface;
    out.color = mix(color, params.shade, fill(ball_shadow, pixel));
    return out;
}
