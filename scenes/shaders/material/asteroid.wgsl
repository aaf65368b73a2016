//! Prints a rock in flat tones, with hatching that clings to it, strata and craters.
//!
//! The further off it is, the paler.

import package::lib::edge::above;
import package::lib::noise::noise;
import package::lib::random::random3;
import package::lib::stroke::contours;

struct Params {
    /// Of the faces that the first light reaches.
    lit: vec3f, // = "#f09868"
    /// Of those that it grazes.
    half_tone: vec3f, // = "#7c68b8"
    /// Of the rest.
    shade: vec3f, // = "#38307c"
    /// Of the undersides that catch the planet's glow.
    glow: vec3f, // = "#a85888"
    /// Of the lines.
    ink: vec3f, // = "#120e34"
    /// What it pales to.
    haze: vec3f, // = "#b880b0"
    /// It is darkened nearer than the first distance, and palest at the second.
    depths: vec2f, // = [8, 70] range(0, 300)
    /// Craters in one unit of the mesh.
    pits: f32, // = 2.6 range(0, 10)
    /// Where somebody stands on it, and shades it.
    trodden: vec3f, // = [0, 99, 0] range(-20, 20)
    /// Where cracks start from.
    fault: vec3f, // = [0, 99, 0] range(-20, 20)
    /// How far they have run.
    cracked: f32, // = 0 range(0, 3)
}

/// Multiplies the nearest rocks.
const NEAR_TINT = vec3f(0.6, 0.42, 0.6);
/// The glow comes from beyond, and from below.
const TO_GLOW = vec3f(0.5, -0.7, -0.5);
/// How far a face must turn from the eye to catch the rim of light.
const RIM = 0.74;
/// Half the size of the shadow round `trodden`.
const TREAD = vec3f(0.62, 0.16, 0.3);
/// The light that shows through a crack.
const EMBER = vec3f(1.6, 1.5, 0.7);
/// Hatching lines in the frame's height, at the least.
const LINES = 60.0;

/// Lines that double in number as the rock comes closer.
fn hatching(along: f32, width: f32) -> f32 {
    let per_pixel = max(length(vec2f(dpdx(along), dpdy(along))), 1e-6);
    let level = log2(LINES / (per_pixel * frame.framed_size.y));
    let line = along * exp2(ceil(level));
    let is_new = (i32(round(line)) & 1) == 1;
    return contours(line, width * select(1.0, fract(level), is_new));
}

/// How far a point lies outside the ball that its cell holds. Where a face cuts one, it is pitted.
fn from_crater(p: vec3f) -> f32 {
    let cell = vec3u(floor(p) + 64.0);
    let luck = random3(cell.x + 128u * (cell.y + 128u * cell.z), 0u);
    let radius = 0.1 + 0.32 * luck.x * luck.x;
    return distance(fract(p), 0.5 + (luck.yzx - 0.5) * (0.9 - 2.0 * radius)) - radius;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let pen = 2.2 * frame.framed_size.y / 1080.0;
    let grain = noise(3.0 * surface.local);
    let chipping = noise(11.0 * surface.local);

    // A crater's floor is dark, except for a crescent of its far wall.
    let place = params.pits * surface.local + 0.07 * chipping;
    let pixel = max(length(fwidth(place)), 1e-6);
    let pit = saturate(0.5 - from_crater(place) / pixel);
    let bottom = pit * saturate(0.5 - from_crater(place - vec3f(0.05, 0.06, 0.0)) / pixel);

    let light = light_at(0u, surface.position).direction;
    let facing = dot(surface.normal, light) + 0.07 * grain + 0.03 * chipping;
    let tone = facing + 0.45 * (pit - bottom);
    var color = mix(params.shade, params.half_tone, above(tone - 0.02));
    color = mix(color, params.lit, above(tone - 0.8));
    color = mix(color, 0.45 * params.shade, max(bottom, above(-0.5 - tone)));
    color = mix(color, params.glow, above(dot(surface.normal, TO_GLOW) + 0.1 * grain - bottom - 0.4));
    // The planet's light comes round its edge.
    let edge_on = 1.0 - dot(surface.normal, view_direction(surface.position));
    color = mix(color, params.lit, above(edge_on + 0.2 * facing - RIM));

    let from_feet = length((surface.position - params.trodden) / TREAD) + 0.05 * chipping;
    color = mix(color, params.shade, above(1.0 - from_feet));

    let darkness = saturate(0.6 - 1.25 * facing + 0.8 * grain);
    let hatch = hatching(dot(surface.local, vec3f(0.6, 0.75, 0.2)), 1.7 * pen * darkness);
    // Strata run straight between kinks, and break off.
    let kinks = abs(fract(surface.local.xz * vec2f(2.3, 3.1)) - 0.5);
    let bed = dot(surface.local, vec3f(-1.2, 5.0, 1.4)) + 0.4 * (kinks.x + kinks.y);
    let strata = contours(bed, 2.4 * pen * saturate(0.4 - 3.0 * grain));
    color = mix(color, params.ink, max(0.7 * hatch, 0.8 * strata));

    // Cracks fan out from the fault, and narrow to their tips.
    let from_fault = surface.position - params.fault;
    let run = length(from_fault);
    let fan = 1.3 * atan2(from_fault.x, 1e-4 - from_fault.y) + 0.7 * (kinks.x - kinks.y);
    let gape = 0.04 * min(params.cracked - run, 1.0);
    let crack = above(gape - abs(fan - round(fan)) * run) * step(0.0, gape);
    color = mix(color, EMBER, crack);

    let away = distance(surface.position, frame.camera.position);
    let paled = 0.7 * saturate((away - 2.0 * params.depths.x) / params.depths.y);
    let darkened = mix(NEAR_TINT, vec3f(1.0), smoothstep(0.6, 1.1, away / params.depths.x));

    var out = surface;
    out.color = mix(color * darkened, params.haze, paled);
    out.unlit = true;
    out.outline = vec4f(mix(params.ink, 0.5 * params.haze, paled), 1.0);
    return out;
}
