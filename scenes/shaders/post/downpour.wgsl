//! Rain as tapered pen strokes. They all run towards one point of the sky, so they slant when seen
//! from the side, and become speed lines when seen along their way.

import package::lib::color::luminance;
import package::lib::heavens::sky_ray;
import package::lib::stroke::stroke;

struct Params {
    /// The way that the strokes travel.
    heading: vec3f, // = [-0.3, 1, 0]
    /// Of the strokes. Its alpha is their strength.
    color: vec4f, // = "#b8dcb0a0"
    /// Of the strokes where they cross something pale.
    shadow: vec3f, // = "#16243a"
    /// The share of their places that are filled.
    amount: f32, // = 0.3 range(0, 1)
    /// Lengths of a stroke each second.
    speed: f32, // = 3 range(0, 10) accumulate(256)
    /// What is nearer than this stays dry.
    nearest: f32, // = 6 range(0, 50)
}

/// One sheet of strokes. `chart` is turns round the heading and the way along it, and `turn` is the
/// pixels in a whole turn.
fn sheet(chart: vec2f, turn: f32, lanes: f32, reach: f32, width: f32, params: Params) -> f32 {
    let lane = u32(chart.x * lanes);
    let luck = random(lane, u32(lanes));
    let along = chart.y / reach - params.speed + 512.0 + 9.0 * luck;
    let dice = random(lane, u32(along) & 255u);
    let share = fract(along);
    let taper = 6.75 * share * share * (1.0 - share) * step(dice, params.amount);
    let offset = abs(fract(chart.x * lanes) - 0.3 - 0.4 * luck) * turn / lanes;
    let thickness = width * taper * frame.framed_size.y / 1080.0;
    return stroke(offset, thickness) * smoothstep(1.5, 5.0, turn / lanes);
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let ray = sky_ray(pixel.uv);
    let axis = normalize(params.heading);
    let first = normalize(cross(axis, vec3f(0.01, 0.0, 1.0)));
    let around = vec2f(dot(ray.xyz, first), dot(ray.xyz, cross(axis, first)));
    let level = max(length(around), 1e-4);
    let height = dot(ray.xyz, axis);
    let chart = vec2f(
        atan2(around.y, around.x + 1e-9) / TAU + 0.5,
        log((1.0 + abs(height)) / level) * sign(height),
    );
    let turn = TAU * level / (ray.w * dot(ray.xyz, frame.camera.forward));
    let fine = sheet(chart, turn, 420.0, 0.2, 1.5, params) * step(4.0 * params.nearest, pixel.depth);
    let bold = sheet(chart, turn, 90.0, 0.7, 6.0, params) * step(params.nearest, pixel.depth);
    let color = select(params.color.rgb, params.shadow, luminance(pixel.color) > 0.45);
    var out = pixel;
    out.color = mix(pixel.color, color, max(0.5 * fine, bold) * params.color.a);
    return out;
}
