//! A gas giant's weather: inked bands of latitude that shear and curl. For a sphere of radius 1.

import package::lib::noise::churning_curl;
import package::lib::stroke::contours;

struct Params {
    /// The bands take these in turn.
    colors: array<vec4f, 8>, // = ["#f4d06f", "#e07a5f"]
    colors_count: u32,
    /// Bands from pole to pole.
    count: f32, // = 14 range(2, 40)
    /// How far eddies push them about.
    turbulence: f32, // = 0.025 range(0, 0.2)
    /// Times that the eddies turn over each second.
    churn: f32, // = 0.03 range(0, 0.2) accumulate(1)
    /// How wide the dark eye of its great storm is, in its radii.
    eye: f32, // = 0 range(0, 0.5)
    /// The eye's colours, from its rim inwards.
    depths: array<vec4f, 4>, // = ["#7860bc", "#5858b4", "#4048a4", "#303890"]
    depths_count: u32,
    /// A light at the bottom of the eye; alpha 0 draws none.
    glow: vec4f, // = "#00000000"
}

const GREAT_STORM = vec3f(0.66, 0.26, 0.7);

/// Winds the sphere round `eye`, by `angle` radians there and less further out: an oval storm.
fn storm(p: vec3f, eye: vec3f, size: f32, angle: f32) -> vec3f {
    let oval = vec3f(1.0, 1.7, 1.0);
    let axis = normalize(eye);
    let offset = (p - axis) * oval;
    let turn = angle * exp(-dot(offset, offset) / (size * size));
    let wound = mix(axis * dot(axis, offset), offset, cos(turn)) + cross(axis, offset) * sin(turn);
    return axis + wound / oval;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let breath = sin(TAU * params.churn);
    var p = normalize(surface.local);
    p = storm(p, GREAT_STORM, 0.24, 5.5 + 2.5 * breath);
    p = storm(p, vec3f(0.22, 0.55, 0.8), 0.15, -5.0 + 2.0 * breath);
    p += params.turbulence * churning_curl(p * vec3f(2.2, 5.0, 2.2), params.churn);
    p += 0.4 * params.turbulence * churning_curl(p * vec3f(6.0, 11.0, 6.0), params.churn);
    p += 0.14 * params.turbulence * churning_curl(p * vec3f(19.0, 30.0, 19.0), params.churn);
    // The sines make some bands broad and others narrow.
    let band = params.count * (0.5 * p.y + 1.0)
        + 0.5 * sin(params.count * 0.8 * p.y)
        + 0.3 * sin(params.count * 1.3 * p.y);
    let above = u32(round(band));
    let share = saturate(0.5 + (band - round(band)) / max(fwidth(band), 1e-6));
    let lower_color = params.colors[(above - 1u) % params.colors_count];
    let upper_color = params.colors[above % params.colors_count];
    var color = mix(lower_color, upper_color, share).rgb;

    // The eye sinks in steps, whose edges are drawn out along the bands.
    let from_eye = normalize(surface.local) - normalize(GREAT_STORM);
    let inwards = 1.0 - length(from_eye) * (1.0 + 0.2 * sin(PI * band)) / max(params.eye, 1e-4);
    let sunk = 1.4 * f32(params.depths_count) * inwards;
    let blur = max(fwidth(sunk), 1e-6);
    for (var step = 0u; step < params.depths_count; step++) {
        color = mix(color, params.depths[step].rgb, saturate((sunk - f32(step)) / blur));
    }
    let shells = 7.0 * inwards - 1.5;
    let lamp = saturate((floor(shells) + saturate(fract(shells) / (2.0 * blur))) / 4.0);
    color = mix(color, params.glow.rgb, params.glow.a * lamp);

    let width = frame.framed_size.y / 1080.0;
    let fine = max(0.5 * contours(3.0 * band, width), 0.25 * contours(9.0 * band, width));
    let ink = max(0.8 * contours(band, 2.2 * width), fine);
    var out = surface;
    out.color = color * mix(vec3f(1.0), vec3f(0.35, 0.2, 0.3), ink);
    return out;
}
