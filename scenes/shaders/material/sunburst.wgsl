//! A sun as an old chart draws it, with a dark pupil, on a `ring` of radius 1 in XZ that is turned
//! to the camera. It wants `alpha_mode = "mask"`.

import package::lib::sdf::{fill, stroke};

struct Params {
    /// Of its face.
    color: vec3f, // = "#ffd070"
    /// Of its flames.
    flame: vec3f, // = "#e0402c"
    /// Of its pupil and its lines.
    ink: vec3f, // = "#2c1028"
    /// Turns a second.
    spin: f32, // = 0.02 range(-1, 1) accumulate(1)
}

const PUPIL = 0.15;
const FACE = 0.25;
/// It is drawn this far behind its place, so that what stands there shows.
const SET_BACK = 0.16;

fn vertex(vertex: Vertex) -> Vertex {
    let camera = frame.camera;
    let behind = -SET_BACK * view_direction(vertex.world_from_object[3].xyz);
    var out = vertex;
    out.position = camera.right * vertex.position.x - camera.up * vertex.position.z + behind;
    out.normal = -camera.forward;
    out.uv = vertex.position.xz;
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let p = surface.mesh_uv;
    let radius = length(p);
    let pixel = max(0.6 * length(fwidth(p)), 1e-5);
    let turn = atan2(p.y, p.x + 1e-6) / TAU + params.spin;
    let waver = 0.1 * sin(34.0 * radius - 20.0 * TAU * params.spin);
    let flames = abs(fract(16.0 * turn + waver) - 0.5) - 0.5 * (0.5 - radius) / (0.5 - FACE);
    let reach = 0.8 + 0.2 * cos(16.0 * TAU * turn);
    let rays = abs(fract(48.0 * turn + 0.5) - 0.5) * radius - 0.12 * (reach - radius);
    let fibres = abs(fract(40.0 * turn) - 0.5) * radius * TAU / 40.0 + f32(radius > 0.2);
    let lines = stroke(min(fibres, abs(abs(radius - FACE + 0.02) - 0.02)), 0.005, pixel);

    var out = surface;
    out.color = mix(params.flame, params.color, fill(radius - FACE, pixel));
    out.color = mix(out.color, params.ink, max(0.8 * lines, fill(radius - PUPIL, pixel)));
    out.alpha = f32(min(flames, rays) < 0.0);
    out.unlit = true;
    return out;
}
