//! Turns a `quad` to the camera, and draws a blow on it: a jagged star, in a field of colour that
//! needles of ink rush across.

import package::lib::edge::above;

struct Params {
    /// The radius of the star, as a share of its distance from the camera.
    reach: f32, // = 0.1 range(0, 1)
    /// How near the needles come to its middle, in the same measure.
    clearing: f32, // = 0.3 range(0, 1)
    /// How far behind the object's place it is drawn.
    behind: f32, // = 12 range(0, 50)
    /// Of the star.
    core: vec3f, // = "#fffff0"
    /// Of the field.
    flame: vec3f, // = "#e8ff70"
    /// Of the needles.
    ink: vec3f, // = "#080c1c"
}

const SPIKES = 13.0;
const NEEDLES = 71.0;
/// The quad's half side, as a multiple of its distance. It fills a frame of any shape.
const SPREAD = 4.0;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let camera = frame.camera;
    let origin = vertex.world_from_object[3].xyz;
    let corner = sign(vertex.position.xy) * SPREAD * (distance(origin, camera.position) + params.behind);
    var out = vertex;
    out.position = camera.right * corner.x + camera.up * corner.y - view_direction(origin) * params.behind;
    out.normal = -camera.forward;
    return out;
}

/// Which of `count` rays an angle is in, as a random number (x), and how far from its spine (y).
fn ray_at(turns: f32, count: f32) -> vec2f {
    let lane = turns * count;
    return vec2f(random(u32(lane), 4u), abs(2.0 * fract(lane) - 1.0));
}

fn surface(surface: Surface, params: Params) -> Surface {
    let p = SPREAD * (2.0 * surface.mesh_uv - 1.0);
    let radius = length(p);
    let angle = atan2(p.y, p.x + 1e-6);
    let turns = angle / TAU + 0.5 + 0.012 * sin(5.0 * angle);

    let spike = ray_at(turns, SPIKES);
    let star = params.reach * (0.3 + (0.4 + 1.6 * spike.x) * pow(1.0 - spike.y, 2.5));
    let needle = ray_at(turns, NEEDLES);
    let width = 2.2 * (radius - params.clearing * (1.0 + 0.9 * needle.x));

    var out = surface;
    out.color = mix(params.flame, params.ink, above(width - needle.y));
    out.color = mix(out.color, params.core, above(star - radius));
    out.unlit = true;
    out.mask = 0.0;
    return out;
}
