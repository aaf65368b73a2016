//! Turns a `quad` to the camera, and draws on it a jagged star in two inks.
//!
//! Give the object `alpha_mode = "mask"`.

struct Params {
    /// The length of its longest spikes.
    reach: f32, // = 1 range(0, 10)
    /// The radius of its solid middle, as a share of that.
    heart: f32, // = 0.3 range(0, 1)
    /// How far behind the object's place it is drawn.
    behind: f32, // = 0.5 range(0, 10)
    /// Of its middle.
    core: vec3f, // = "#fffff0"
    /// Of its edge.
    flame: vec3f, // = "#e8ff70"
}

const SPIKES = 19.0;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let camera = frame.camera;
    let corner = sign(vertex.position.xy) * params.reach;
    let away = -view_direction(vertex.world_from_object[3].xyz);
    var out = vertex;
    out.position = camera.right * corner.x + camera.up * corner.y + away * params.behind;
    out.normal = -camera.forward;
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let p = 2.0 * surface.mesh_uv - 1.0;
    let angle = atan2(p.y, p.x + 1e-6);
    let lane = (angle / TAU + 0.5) * SPIKES + 0.4 * sin(5.0 * angle);
    let spike = 1.0 - abs(2.0 * fract(lane) - 1.0);
    let tip = mix(params.heart, 1.0, 0.2 + 0.8 * random(u32(lane), 4u));
    let outwards = length(p) / mix(params.heart, tip, spike * spike);
    var out = surface;
    out.color = mix(params.core, params.flame, step(0.72, outwards));
    out.alpha = step(outwards, 1.0);
    out.unlit = true;
    out.mask = 0.0;
    return out;
}
