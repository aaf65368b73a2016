//! Bends each of 32 instances of a `grid` into a petal of a lotus that stands on the origin.
//!
//! The petals gather from motes, open, and can be blown away. Give it `alpha_mode = "mask"`.

import package::lib::current::combed;
import package::lib::petal::{VEINS, petal_point, ring_of};
import package::lib::quaternion::{turn_about, turned_by};
import package::lib::random::random_direction;
import package::lib::silk::{GOLD, MINT, dye, silk, stagger, stipple};

struct Params {
    /// From 0 to 1 as motes fill the petals, from root to tip.
    grown: f32, // = 1 range(0, 1)
    /// From a bud at 0 to full flower at 1.
    open: f32, // = 1 range(0, 1)
    /// How far a blast has thrown them.
    blown: f32, // = 0 range(0, 30)
    /// Where the pearl is.
    lamp: vec3f, // = [0, 1, 0] range(-20, 20)
    /// At 1 the petals are dark, but for their hems and what the pearl lights.
    dusk: f32, // = 0 range(0, 1)
}

/// Blown petals fly across the picture, and so never hide her.
const SCATTER = vec3f(1.3, 1.1, 0.3);
/// The size of a blown petal, as a share of a whole one's.
const TORN = 0.65;
/// Motes along a petal, and across it.
const GRAIN = vec2f(70.0, 30.0);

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
    let lamplit = 0.95 + 2.0 * sqrt(aside) - 1.7 * pow(uv.x, 5.0);
    let tone = mix(tip + depth, min(lamplit, 2.7), params.dusk);
    let coolness = tone + 0.22 * stagger(vein) + 0.2 * step(0.5, uv.y);
    let trim = mix(MINT, GOLD, smoothstep(0.3, 0.6, uv.x));
    let cover = saturate(1.0 + 2.0 * (1.5 * params.grown - 0.5 - uv.x));
    var out = surface;
    out.color = silk(dye(coolness), vein, trim, abs(uv.y - 0.5) - 0.465);
    out.alpha = stipple(uv * GRAIN, cover);
    out.unlit = true;
    out.outline.a *= step(1.0, cover);
    return out;
}
