//! A sky of torn cloud banks that wind down into a vortex, lit by the bolt.
//!
//! It is laid out on Mercator's map, which keeps their shapes. There its rows are straight and a
//! little tilted, so from the side they are slanting banks, and round either pole they are spirals.

import package::lib::heavens::sky_ray;
import package::lib::sdf::fill;
import package::lib::woodcut::{ink, pointer_glow, to_bolt};

/// A picture of the frame, whose light is added to the sky.
var afterglow: texture_2d<f32>; // = "black" srgb

struct Params {
    /// The bolt's two ends, as places in the frame.
    bolt: vec4f, // = [0.5, 0, 0.5, 1]
    /// How bright the bolt is.
    flash: f32, // = 1 range(0, 1)
    /// The two ends of a pale rift in the clouds, which stays lit between strikes.
    rift: vec4f, // = [0.5, 0, 0.5, 1]
    /// How many inks lighter it is.
    opening: f32, // = 0 range(0, 4)
    /// How brightly the funnel below burns.
    glare: f32, // = 0 range(0, 6)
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
/// Strokes of hatching across one billow.
const HATCH = 22.0;
/// From the middle of the rift to its dim sides, in heights of the frame.
const RIFT_WIDTH = 0.5;
/// The one tone above the inks.
const PAPER = vec3f(1.0, 1.0, 0.87);

/// A row of lopsided arches from 0 to 1 high, `count` of them to a billow.
fn arches(x: f32, row: i32, count: i32) -> f32 {
    let along = x * f32(count);
    // The same on both sides of the map's seam.
    let luck = random(bitcast<u32>(i32(floor(along)) * ARMS - row * BILLOWS * count) & 255u, 7u);
    let across = fract(along);
    return (0.25 + 0.75 * luck) * 4.0 * across * (1.0 - across);
}

/// Roughly the distance to the lower edge of a bank. The wind shears it, and tears it into tongues.
fn bank(p: vec2f, row: i32) -> f32 {
    let below = PITCH * f32(row) + 0.1 - p.y;
    let tongues = abs(fract(7.0 * below + 0.3 * sin(19.0 * below)) - 0.5);
    let x = p.x + 1.5 * below + 0.36 * tongues;
    return 0.8 * (below - 0.44 * arches(x, row, 1) - 0.13 * arches(x, row, 3));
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

    // A billow takes its tone from the height of its row, so that each is one flat ink.
    let height = chart.y - (p.y - PITCH * f32(shown)) * lap.x / dot(lap, lap);
    let way = to_bolt(pixel.uv + vec2f(0.0, chart.y - height), params.bolt);
    let near = 1.0 / (1.0 + 2.6 * dot(way, way));
    let crest = 1.6 * fill(inside - 0.045, size);
    let shadow = fill(outside - 0.07, size);
    let arm = cos(0.5 * PI * f32(shown & 3));
    let relief = 0.2 * crest - 0.4 * shadow + 0.22 * arm;

    let gloom = 0.6 + 0.5 * relief + 0.9 * pointer_glow(pixel.uv);
    let struck = params.flash * (1.95 + 1.9 * near + 0.5 * relief) * smoothstep(-1.3, 0.0, height);
    let spiral = cos(2.0 * chart.x + 5.0 * height);
    // The brighter it burns, the further up its walls the light climbs.
    let depth = max(min(-2.5 * height - 2.8 + 0.45 * params.glare, 4.0) + 0.55 * spiral, 0.0);
    let walls = params.flash * saturate(3.0 * params.glare) * (2.3 - 0.45 * depth);
    let throat = params.glare * (depth + 0.7 * relief) + walls;
    // The rift's sides are torn: each billow reaches a different way across them.
    let to_rift = to_bolt(pixel.uv + vec2f(0.0, 0.5 * (chart.y - height)), params.rift);
    let aside = length(to_rift) / RIFT_WIDTH + 0.1 * arm + 0.5 * min(inside, 0.4) - 0.1;
    let open = 1.0 - dot(vec3f(0.12, 0.24, 0.3), smoothstep(vec3f(0.0), vec3f(0.02), aside - vec3f(0.55, 0.8, 1.1)));
    let tone = gloom + max(struck + throat, params.opening * open * saturate(3.0 - aside * 1.4));

    // Its outline is pale on a dark billow, and dark on a pale one. Its underside is hatched.
    let outline = fill(inside - 0.012 - size, size) * saturate(inside / size);
    let hatch = abs(fract(HATCH * (p.x + 1.2 * (PITCH * f32(shown) - p.y))) - 0.5) / HATCH;
    let taper = 0.013 * (1.0 - inside / 0.2) * step(0.045, inside);
    let cuts = fill(hatch - taper, size) * saturate(taper / size) * (1.0 - smoothstep(0.012, 0.03, size));
    let line = select(tone + 0.9, clamp(2.7, tone - 1.5, tone - 1.2), tone > 2.5);
    let drawn = mix(tone, line, max(outline, 0.6 * cuts) * (1.0 - smoothstep(0.08, 0.25, size)));
    let color = mix(ink(drawn), PAPER, saturate(drawn - 4.2));

    let place = framed_uv(pixel.uv);
    let within = saturate(20.0 * min(place, 1.0 - place) + 1.0);
    let lingering = textureSampleLevel(afterglow, linear_clamp, place, 0.0).rgb;
    var out = pixel;
    out.color = color + lingering * within.x * within.y;
    return out;
}
