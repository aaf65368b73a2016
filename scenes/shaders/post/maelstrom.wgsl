//! A sky of dark billows that wind down into a vortex, lit by the bolt.
//!
//! It is laid out on Mercator's map, which keeps billows round. There its rows are straight and a
//! little tilted, so from the side they are slanting banks, and round either pole they are spirals.

import package::lib::heavens::sky_ray;
import package::lib::noise::noise;
import package::lib::sdf::fill;
import package::lib::woodcut::{ink, pointer_glow, to_bolt};

/// A picture of the frame, whose light is added to the sky.
var afterglow: texture_2d<f32>; // = "black" srgb

struct Params {
    /// The bolt's two ends, as places in the frame.
    bolt: vec4f, // = [0.5, 0, 0.5, 1]
    /// How bright the bolt is.
    flash: f32, // = 1 range(0, 1)
    /// How brightly the funnel below burns.
    glare: f32, // = 0 range(0, 2)
    /// Lightens the billows, in inks.
    pallor: f32, // = 0 range(0, 2)
    /// Where they are palest, so that she shows against them.
    clearing: vec2f, // = [0.5, 0.5] screen
    /// How much paler they are there, in inks.
    cleared: f32, // = 0 range(0, 2)
    /// Turns of the funnel each second.
    spin: f32, // = 0.16 range(-1, 1) accumulate(1)
    /// Billows that pass each second.
    wind: f32, // = 0.35 range(-2, 2) accumulate(256)
    /// Rows that rise each second.
    rise: f32, // = 0.4 range(-4, 4) accumulate(256)
}

/// Once round the sky, there are this many billows, and the rows have climbed by `ARMS`.
const BILLOWS = 15;
const ARMS = 4;
/// Between rows, in billows.
const PITCH = 0.55;

/// The distance to a large billow and the two small ones that bud from it.
fn billow(p: vec2f, cell: i32, row: i32) -> f32 {
    // The same on both sides of the map's seam.
    let luck = random(bitcast<u32>(cell * ARMS - row * BILLOWS) & 255u, 7u);
    let dice = fract(luck * vec3f(13.0, 71.0, 311.0));
    let radius = 0.38 + 0.18 * luck;
    let offset = p - vec2f(f32(cell) + 0.4 + 0.2 * dice.x, PITCH * f32(row) + 0.25 * dice.y);
    let left = length(offset - radius * vec2f(-0.95, 0.3 * dice.z - 0.4)) - 0.13 - 0.1 * dice.x;
    let right = length(offset - radius * vec2f(0.85, -0.2 - 0.4 * dice.z)) - 0.11 - 0.12 * dice.y;
    return min(length(offset) - radius, min(left, right));
}

fn bank(p: vec2f, row: i32) -> f32 {
    let cell = i32(floor(p.x));
    let beside = min(billow(p, cell - 1, row), billow(p, cell + 1, row));
    return min(min(billow(p, cell, row), beside), PITCH * f32(row) + 0.08 - p.y);
}

/// The tone of the funnel: rags of cloud, drawn out along a spiral, that pale towards its throat.
fn funnel(chart: vec2f, size: f32, params: Params) -> f32 {
    let turn = chart.x + 2.4 * chart.y + TAU * params.spin;
    let round = vec2f(cos(turn), sin(turn));
    let rags = noise(vec3f(1.5 * round, 1.3 * chart.y)) + 0.45 * noise(vec3f(5.5 * round, 5.0 * chart.y));
    let tone = params.glare * (0.2 - 1.75 * chart.y) + 1.35 * rags;
    let edge = saturate(fract(1.5 * tone) / (9.0 * size));
    return mix((floor(1.5 * tone) + edge - 0.5) / 1.5, tone, 0.25);
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let ray = sky_ray(pixel.uv);
    let level = max(length(ray.xz), 1e-4);
    let chart = vec2f(atan2(ray.x, 1e-9 - ray.z), log((1.0 + abs(ray.y)) / level) * sign(ray.y));
    let lap = vec2f(f32(BILLOWS), PITCH * f32(ARMS)) / TAU;
    let drift = vec2f(params.wind, PITCH * params.rise);
    let p = chart.x * lap + chart.y * vec2f(-lap.y, lap.x) - drift;
    let slant = dot(ray.xyz, frame.camera.forward);
    let size = ray.w * slant * length(lap) / level;

    // Each row hides the one below it.
    let row = i32(floor((p.y - 0.3) / PITCH));
    let upper = bank(p, row + 2);
    let middle = bank(p, row + 1);
    let lower = min(bank(p, row), -0.02);
    let inside = -select(select(lower, middle, middle < 0.0), upper, upper < 0.0);
    let outside = select(select(min(upper, middle), upper, middle < 0.0), 1.0, upper < 0.0);

    let shown = row + select(select(0, 1, middle < 0.0), 2, upper < 0.0);

    let way = to_bolt(pixel.uv, params.bolt);
    let light = params.flash * (0.3 + 1.0 / (1.0 + 5.0 * dot(way, way)));
    let abyss = smoothstep(-3.4, -1.5, chart.y);
    // A paler band lies behind the towers, and another deep in the vortex.
    let horizon = exp(-2.5 * chart.y * chart.y);
    let throat = exp(-1.6 * (chart.y + 1.45) * (chart.y + 1.45));
    let arm = cos(0.5 * PI * f32(shown & 3));
    // Each billow is graded from its crest down, as a woodblock is wiped.
    let crest = exp(-3.0 * inside) * smoothstep(-0.25, 0.3, outside);
    let gloom = 0.7 + params.pallor + 0.15 * arm + 0.65 * max(horizon, throat) + 0.55 * crest;
    let glow = light * (1.2 - 0.5 * params.pallor + 0.65 * crest) + 0.5 * pointer_glow(pixel.uv);
    let aside = (pixel.uv - params.clearing) * frame.size / frame.framed_size.y;
    let opening = params.cleared * exp(-5.0 * dot(aside, aside)) * (0.8 + 0.35 * exp(-3.0 * inside));
    let tone = min((gloom + max(glow, opening) + 0.25 * min(glow, opening)) * abyss, 4.0);
    let lining = fill(inside - 0.014 * light - 0.006, size) * saturate(inside / size) * abyss;
    // The only lines are a few cuts under each crest, and the bolt brings them out.
    let cuts = (0.3 + 0.5 * light) * saturate(1.0 - 6.0 * inside) * abyss;
    let cut = fill(abs(fract(inside / 0.04) - 0.5) * 0.04 - 0.005, size);

    var color = ink(tone + lining * (0.3 + 0.7 * light) - 0.6 * cut * cuts);
    if params.glare > 0.0 {
        let burning = funnel(chart, size, params) + 0.7 * light;
        let torn = mix(ink(burning), vec3f(1.0), saturate(burning - 4.3));
        color = mix(color, torn, smoothstep(0.35, 0.7, -chart.y));
    }
    let place = framed_uv(pixel.uv);
    let within = saturate(20.0 * min(place, 1.0 - place) + 1.0);
    let lingering = textureSampleLevel(afterglow, linear_clamp, place, 0.0).rgb;
    var out = pixel;
    out.color = color + lingering * within.x * within.y;
    return out;
}
