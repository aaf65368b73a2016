//! Bends each of 32 instances of a `grid` into a petal of a lotus that stands on the origin.
//!
//! The petals gather from motes, open, and can be blown away. Give it `alpha_mode = "mask"`.

import package::lib::current::combed;
import package::lib::petal::{VEINS, petal_point, ring_of};
import package::lib::quaternion::{turn_about, turned_by};
import package::lib::random::random_direction;
import package::lib::silk::{GOLD, MINT, beads, dye, stagger, stipple};
import package::lib::stroke::{contours, stroke};

struct Params {
    /// From 0 to 1 as motes fill the petals, from root to tip.
    grown: f32, // = 1 range(0, 1)
    /// From a bud at 0 to full flower at 1.
    open: f32, // = 1 range(0, 1)
    /// How far a blast has thrown them.
    blown: f32, // = 0 range(0, 30)
    /// Where the pearl is.
    lamp: vec3f, // = [0, 1, 0] range(-20, 20)
    /// Darkens the inner petals, and from 0.8 the outer, but for their threads and the pearl's light.
    dusk: f32, // = 0 range(0, 1)
    /// The radius of a hole that the burst burns through them, round the pearl.
    burnt: f32, // = 0 range(0, 3)
    /// Motes that pass along a thread each second.
    flow: f32, // = 5 range(0, 20) accumulate(1000)
}

/// Blown petals fly across the picture, and so never hide her.
const SCATTER = vec3f(1.3, 1.1, 0.3);
/// The size of a blown petal, as a share of a whole one's.
const TORN = 0.65;
/// Points of the hole that the burst burns.
const RAYS = 31.0;
/// Motes along a petal, and across it.
const GRAIN = vec2f(110.0, 40.0);

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let petal = vertex.instance;
    let along = vertex.uv.x;
    let blade = petal_point(petal, along, 2.0 * vertex.uv.y - 1.0, params.open);
    let middle = petal_point(petal, 0.6, 0.0, params.open);
    let tumble = turn_about(random_direction(petal, 2u), 0.2 * params.blown);
    // The petals in front go down and out of the way.
    let lift = select(4.0 * random(petal, 5u) - 0.8, -1.0 - 2.0 * random(petal, 5u), middle.z > 0.3);
    let heading = normalize(vec3f(middle.x, lift, middle.z));
    let flown = heading * SCATTER * params.blown * (0.55 + 0.6 * random(petal, 1u));
    let size = mix(1.0, TORN, smoothstep(0.0, 2.0, params.blown));
    let point = flown + middle + turned_by(tumble, blade - middle) * size;

    var out = vertex;
    out.position = point + 0.3 * along * combed(point + vertex.world_from_object[3].xyz);
    out.normal = vec3f(0.0, 1.0, 0.0);
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let uv = surface.mesh_uv;
    let vein = VEINS * uv.y;
    let tip = mix(-0.5, 0.75, ring_of(surface.instance));
    let depth = mix(2.5, 1.1, saturate(params.blown)) * (1.0 - uv.x);
    let aside = length(cross(surface.position - params.lamp, view_direction(params.lamp)));
    let lamplit = 1.45 + 2.6 * sqrt(aside) - 1.2 * pow(uv.x, 8.0);
    let ring = ring_of(surface.instance) * (1.0 - 0.8 * smoothstep(0.8, 1.0, params.dusk));
    let dusk = params.dusk * saturate(2.4 - 4.2 * ring - 1.4 * uv.x);
    let tone = mix(tip + depth + 0.2 * step(0.5, uv.y), min(lamplit, 3.0), dusk);
    let pen = max(frame.framed_size.y / 1080.0, 0.4);

    // From afar the veins show, and from near the threads and their motes.
    let thread = GRAIN.y * uv.y;
    let pulse = fract(3.0 * uv.x + stagger(thread + 0.5) - 0.05 * params.flow);
    var color = dye(tone + 0.22 * stagger(vein));
    color = mix(color, dye(tone + 0.6), contours(vein, 1.6 * pen) * (1.0 - dusk));
    color = mix(color, dye(tone - 0.5 - 1.2 * pulse * pulse), contours(thread, 1.8 * pen));
    color = mix(color, dye(tone - 2.2), beads(thread, GRAIN.x * uv.x - params.flow, 0.24));

    let trim = mix(MINT, GOLD, smoothstep(0.3, 0.6, uv.x));
    let from_hem = (0.5 - abs(uv.y - 0.5)) / max(fwidth(uv.y), 1e-6);
    let grown = 1.0 + 2.0 * (1.5 * params.grown - 0.5 - uv.x);

    // The hole is a star, whose points taper, and it lines up through every petal.
    let from_lamp = surface.position - params.lamp;
    let bearing = atan2(dot(from_lamp, frame.camera.up), dot(from_lamp, frame.camera.right) + 1e-6);
    let ray = RAYS * bearing / TAU;
    let spike = (1.0 - abs(2.0 * fract(ray) - 1.0)) * (0.7 + stagger(ray));
    let eye = frame.camera.position;
    let perspective = distance(surface.position, eye) / distance(params.lamp, eye);
    let is_whole = aside >= params.burnt * perspective * (0.2 + spike * spike);
    var out = surface;
    out.color = mix(color, trim, stroke(from_hem, 4.5 * pen));
    out.alpha = stipple(uv * GRAIN, saturate(grown)) * f32(is_whole);
    out.unlit = true;
    out.outline = vec4f(0.0);
    return out;
}
