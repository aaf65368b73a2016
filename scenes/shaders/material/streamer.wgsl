//! Winds each instance of a `grid` round the X axis, as a ribbon that tapers to both ends.
//!
//! Its tail frays into motes. Give the object `alpha_mode = "mask"`.

import package::lib::current::combed;
import package::lib::edge::above;
import package::lib::silk::{GOLD, beads, dye, silk, stagger, stipple};

struct Params {
    /// Where its tail and its head lie on the axis.
    span: vec2f, // = [-10, 2] range(-20, 20)
    /// The length of one turn.
    pitch: f32, // = 12 range(-30, 30)
    /// Its distance from the axis at the head. At X = 0 it lies below the axis.
    radius: f32, // = 1 range(0, 5)
    /// At its widest.
    width: f32, // = 1 range(0, 3)
    /// Of its head and of its tail: gold at 0, pink at 1, violet at 2 and indigo at 3.
    coolness: vec2f, // = [0, 2] range(0, 3)
    /// The strength of the shadow of one who stands on it at X = 0.
    shadow: f32, // = 0 range(0, 1)
    /// How far her weight presses it down there.
    sag: f32, // = 0 range(-1, 1)
    /// Pulses that run along a thread each second.
    flow: f32, // = 1.2 range(0, 4) accumulate(100)
}

const THREADS = 9.0;
/// Of the motes that run along its threads.
const GLINT = vec3f(1.0, 0.92, 0.75);
/// Motes along it, and across it.
const GRAIN = vec2f(400.0, 22.0);

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let along = vertex.uv.x;
    let behind = 1.0 - along;
    let x = mix(params.span.x, params.span.y, along);
    let radius = params.radius;
    let heading = normalize(vec2f(params.pitch, TAU * radius));
    let aside = (vertex.uv.y - 0.5) * params.width * sin(PI * along * along);
    let turns = x / params.pitch + f32(vertex.instance) / f32(instance_count());
    let angle = TAU * turns + aside * heading.x / radius;
    let spoke = -vec3f(0.0, cos(angle), sin(angle));
    let point = vec3f(x - aside * heading.y, -params.sag * exp(-0.7 * x * x), 0.0) + radius * spoke;

    // The pointer combs its tail only, so that its head can bear her.
    let world = vertex.world_from_object;
    let pushed = vec4f(combed((world * vec4f(point, 1.0)).xyz), 0.0) * world;
    var out = vertex;
    out.position = point + pushed.xyz * smoothstep(0.3, 0.6, behind);
    out.normal = -spoke;
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let uv = surface.mesh_uv;
    let thread = THREADS * uv.y;
    let pulse = fract(3.0 * uv.x + stagger(thread) + params.flow);
    let coolness = mix(params.coolness.y, params.coolness.x, uv.x) + 0.35 * (0.5 - pulse);
    let underfoot = vec2f((surface.local.x + 0.25) / 0.8, (uv.y - 0.5) / 0.2);
    let shaded = params.shadow * above(1.0 + 0.5 * stagger(2.0 * thread) - length(underfoot));
    let cover = saturate(3.2 * uv.x - 1.05 + 0.25 * stagger(thread));
    let cloth = silk(dye(coolness + 1.15 * shaded), thread, GOLD, abs(uv.y - 0.5) - 0.47);
    let motes = beads(2.0 * thread, 0.5 * GRAIN.x * uv.x + 20.0 * params.flow, 0.3);
    var out = surface;
    out.color = mix(cloth, GLINT, motes);
    out.alpha = stipple(uv * GRAIN, cover);
    out.unlit = true;
    out.outline.a *= step(1.0, cover);
    return out;
}
