//! Lays each instance of a `grid` along a lane of the river of light, as a ribbon or as threads.
//!
//! Ribbons are strokes that swell and fray into motes, for `alpha_mode = "mask"`.
//! Threads are for `alpha_mode = "add"`.

import package::lib::color::mix_evenly;
import package::lib::current::{LENGTH, clear_of, combed, lane_point};
import package::lib::silk::{silk, stipple};
import package::lib::stroke::stroke;

struct Params {
    /// Whether it is solid, or only its threads show.
    form: u32, // = "ribbon" one_of("ribbon", "threads")
    /// At its widest, in scene units.
    width: f32, // = 1 range(0, 4)
    /// Threads across it.
    threads: f32, // = 7 range(1, 30)
    /// Of the head of a stroke.
    head: vec3f, // = "#ffd9a0"
    /// Of its middle.
    body: vec3f, // = "#ff7eb3"
    /// Of its tail.
    tail: vec3f, // = "#5b4bc4"
    /// From 0 to 1 as its colours cool and darken.
    spent: f32, // = 0 range(0, 1)
    /// Where a wave of light starts, which floods every ribbon.
    kindled_at: vec3f, // = [0, 0, 0]
    /// How far it has spread.
    kindled: f32, // = 0 range(0, 40)
    /// Its colour.
    alight: vec3f, // = "#8ff5e0"
    /// From 0 to 1 as a blast at the same place sweeps the river away.
    blown: f32, // = 0 range(0, 1)
    /// Strokes that pass each second.
    flow: f32, // = 0.4 range(0, 2) accumulate(1)
    /// Turns of the river each second.
    turn: f32, // = 0.03 range(0, 0.2) accumulate(1)
    /// Bright ribbons taper away where they would pass behind this point.
    subject: vec3f, // = [0, 0, 0]
    /// And behind this one.
    prize: vec3f, // = [0, 0, 0]
}

const RIBBON = 0u;
/// What is left of the light's colour in the tail of a flooded stroke.
const EBB = vec3f(0.05, 0.1, 0.22);
/// The length of a stroke.
const STROKE = 24.0;
/// Motes along a stroke, and across it.
const GRAIN = vec2f(420.0, 16.0);

/// The mesh is finest at the river's end, where it bends most.
fn upstream_of(uv: vec2f) -> f32 {
    return LENGTH * uv.x * (0.17 + 0.83 * uv.x * uv.x * uv.x);
}

/// From 0 at the head of a stroke to 1 at its tail.
fn along_stroke(upstream: f32, lane: u32, params: Params) -> f32 {
    let with_whirl = upstream + 18.0 * smoothstep(-4.0, 18.0, upstream);
    return fract(with_whirl / STROKE + params.flow + 0.41 * f32(lane));
}

/// Falls from 1 to 0 as ribbons taper away in the distance.
fn nearness(point: vec3f) -> f32 {
    return 1.0 - smoothstep(17.0, 29.0, distance(point, frame.camera.position));
}

fn clearance(point: vec3f, params: Params) -> f32 {
    return clear_of(params.subject, 1.55, point) * clear_of(params.prize, 0.9, point);
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let lane = vertex.instance;
    let upstream = upstream_of(vertex.uv);
    let swell = sin(PI * along_stroke(upstream, lane, params));
    let broad = 0.35 + 0.65 * fract(0.38 * f32(lane));
    let solid = (vertex.uv.y - 0.5) * broad * swell * swell;
    let fanned = (vertex.uv.y + 0.55) * (1.0 - 0.3 * swell);
    let aside = params.width * select(fanned, solid, params.form == RIBBON);
    let ends = saturate(8.0 - 8.0 * vertex.uv.x) * (1.0 - params.blown);
    let middle = lane_point(lane, upstream, 0.0, params.turn);
    let is_bright = f32(params.form == RIBBON);
    let parted = mix(1.0, clearance(middle, params), is_bright);
    let seen = nearness(middle) * parted;
    let point = lane_point(lane, upstream, aside * ends * seen, params.turn);

    var out = vertex;
    out.position = point + combed(point) + 2.0 * params.blown * (point - params.kindled_at);
    out.normal = vec3f(0.6, 0.8, 0.0);
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let uv = surface.mesh_uv;
    let upstream = upstream_of(uv);
    let along = along_stroke(upstream, surface.instance, params);
    let pen = frame.framed_size.y / 1080.0;
    let line = uv.y * params.threads - 0.5;
    // Each thread changes colour at a place of its own.
    let stagger = fract(0.618 * round(line)) - 0.5;
    let cool = 0.45 * f32(surface.instance % 3u) - 0.38;
    let passed = params.kindled - distance(surface.position.xy, params.kindled_at.xy);
    let is_kindled = saturate(20.0 * (passed + 0.8 * stagger)) * saturate(params.kindled);
    let wave = is_kindled * saturate(1.2 - 2.5 * passed);
    let age = along + cool + 0.16 * stagger + params.spent * (0.8 - 0.3 * is_kindled);
    let warm = mix_evenly(params.head, params.body, smoothstep(0.1, 0.5, age));
    let cold = params.tail * (1.0 - 0.8 * smoothstep(0.9, 1.6, age));
    let hue = mix_evenly(warm, cold, smoothstep(0.5, 1.0, age));
    let ebbed = smoothstep(0.9, 1.9, age + 0.06 * passed);
    let flood = params.alight * mix_evenly(vec3f(1.0), EBB, ebbed);
    let color = mix(hue, mix(flood, params.alight, wave), is_kindled);

    let per_pixel = max(length(vec2f(dpdx(line), dpdy(line))), 1e-6);
    let pulse = 1.0 - fract(along + stagger);
    let weight = pen * (1.2 + 3.5 * pulse * pulse) * smoothstep(0.0, 0.04, 1.0 - pulse);
    let fine = stroke(abs(line - round(line)) / per_pixel, weight);
    let thread = mix(fine, 0.15, smoothstep(0.25, 0.6, per_pixel));
    let glow = params.alight * (0.25 + 0.75 * max(wave, pulse * pulse));
    let trim = mix(mix_evenly(params.head, params.body, params.spent), glow, is_kindled);
    let cloth = silk(color, line + 0.5, trim, 0.07 - uv.y);
    let light = mix_evenly(mix_evenly(params.body, params.tail, 0.3 + 0.7 * is_kindled), trim, pulse * pulse);
    let strength = (0.5 + 0.7 * pulse) * (1.0 - 0.9 * params.spent + 0.3 * is_kindled) * nearness(surface.position)
        * clearance(surface.position, params);

    let cover = saturate(2.5 - 3.0 * along + 0.35 * stagger - 0.5 * uv.y);
    let motes = stipple(vec2f(along, uv.y) * GRAIN, cover);

    var out = surface;
    out.color = select(light, cloth, params.form == RIBBON);
    out.alpha = select(saturate(thread * strength), motes, params.form == RIBBON);
    out.outline.a *= step(1.0, cover);
    out.unlit = true;
    return out;
}
