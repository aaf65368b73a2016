//! Bends each instance of a `grid` into a petal of a lotus that stands on the origin.
//!
//! The petals grow as a twisted bud, open from the outermost in, and can be blown away.

import package::lib::current::combed;
import package::lib::quaternion::{turn_about, turned_by};
import package::lib::random::random_direction;
import package::lib::silk::{GOLD, MINT, dye, silk, stagger};

struct Params {
    /// From 0 to 1 as the petals grow from threads.
    grown: f32, // = 1 range(0, 1)
    /// From a bud at 0 to full flower at 1.
    open: f32, // = 1 range(0, 1)
    /// How far a blast has thrown them.
    blown: f32, // = 0 range(0, 30)
    /// Times a second that they sway, and that light runs up their veins.
    sway: f32, // = 0.4 range(0, 2) accumulate(1)
}

/// Petals in each ring.
const RING = 8u;
const VEINS = 10.0;
/// Blown petals fly across the picture, and so never hide her.
const SCATTER = vec3f(1.3, 1.1, 0.1);

/// From 0 for the innermost ring to 1 for the outermost.
fn ring_of(petal: u32) -> f32 {
    return f32(petal / RING) / f32(max(instance_count() / RING, 2u) - 1u);
}

/// A point of an arc of length 1, which leaves the origin at the angle `rise` and turns by `bend`.
fn arc(rise: f32, bend: f32, along: f32) -> vec2f {
    let end = rise + bend * along;
    return vec2f(sin(end) - sin(rise), cos(rise) - cos(end)) / bend;
}

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let petal = vertex.instance;
    let ring = ring_of(petal);
    let luck = random(petal, 1u);
    let along = vertex.uv.x;
    let across = 2.0 * vertex.uv.y - 1.0;
    let open = smoothstep(0.0, 0.6, params.open - 0.37 * (1.0 - ring) - 0.03 * luck);

    let full = mix(1.15, 2.6, ring * mix(0.6, 1.0, open));
    let long = full * (0.94 + 0.12 * luck) * sqrt(params.grown);
    let sway = 0.025 * sin(TAU * (params.sway + luck));
    let rise = mix(mix(0.75, 0.45, ring), mix(0.36, -0.45, ring), open) + sway;
    let bend = mix(2.0, 0.85, open);
    let spine = long * arc(rise, bend, along);
    let slope = rise + bend * along;
    let outline = sin(PI * pow(along + 1e-6, 1.35)) * (1.0 - 0.3 * along * along * along);
    let half_width = long * outline * mix(0.16, 0.235, open) * params.grown;
    let inwards = vec3f(-sin(slope), cos(slope), 0.0);
    let cupped = 0.35 * across * across * inwards + vec3f(0.0, 0.0, across);
    let blade = vec3f(spine, 0.0) + half_width * cupped;

    let place = (f32(petal) + 0.5 * f32(petal / RING)) / f32(RING);
    let turn = turn_about(vec3f(0.0, 1.0, 0.0), TAU * place + 0.7 * (1.0 - open) * along);
    let middle = vec3f(long * arc(rise, bend, 0.6), 0.0);
    let tumble = turn_about(random_direction(petal, 2u), 0.2 * params.blown);
    let heading = normalize(vec3f(1.0, 2.4 * random(petal, 3u) - 1.1, 0.0));
    let flown = turned_by(turn, heading) * SCATTER * params.blown * (0.55 + 0.6 * luck);
    let burnt = 1.0 - smoothstep(6.0, 22.0, params.blown);
    let point = flown + turned_by(turn, middle + turned_by(tumble, blade - middle) * burnt);

    let world = vertex.world_from_object;
    let pushed = vec4f(combed((world * vec4f(point, 1.0)).xyz), 0.0) * world;
    var out = vertex;
    out.position = point + 0.3 * along * pushed.xyz;
    out.normal = turned_by(turn, inwards);
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let uv = surface.mesh_uv;
    let ring = ring_of(surface.instance);
    let vein = VEINS * uv.y;
    let tip = mix(-0.5, 0.75, ring);
    let depth = mix(2.5, 1.1, saturate(params.blown)) * (1.0 - uv.x);
    let coolness = tip + depth + 0.22 * stagger(vein) + 0.2 * step(0.5, uv.y);
    let trim = mix(MINT, GOLD, smoothstep(0.3, 0.6, uv.x));
    var out = surface;
    out.color = silk(dye(coolness), vein, trim, abs(uv.y - 0.5) - 0.465);
    out.unlit = true;
    return out;
}
