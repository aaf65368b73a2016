//! Turns a `quad` to the camera, and draws on it a ring and a wreath of tapered rays.
//!
//! Give the object `alpha_mode = "blend"`. As the child of a pearl of radius 1, it lies behind it,
//! and stands in for a pearl that is too far away to see.

import package::lib::sdf::fill;

struct Params {
    /// Of the rays.
    color: vec3f, // = "#fff6dc"
    /// Of the ring, and of the rays' tips.
    warmth: vec3f, // = "#ffc070"
    /// Of the line that parts it from a pale background.
    ink: vec3f, // = "#40245c"
    /// Length of the rays, in the object's units.
    size: f32, // = 4.5 range(0, 20)
    /// Their least length, as a share of the frame's height.
    least: f32, // = 0.035 range(0, 0.3)
    /// How much of it shows.
    strength: f32, // = 1 range(0, 1)
    /// Turns of the wreath a second.
    spin: f32, // = 0.06 range(-1, 1) accumulate(1)
}

const RAYS = 12.0;
/// Radii, where the longest ray reaches 1.
const CORE = 0.21;
const RING = 0.26;
const WREATH = 0.38;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let world = vertex.world_from_object;
    let axes = mat3x3f(world[0].xyz, world[1].xyz, world[2].xyz);
    let scale = max(length(axes[0]), 1e-6);
    let camera = frame.camera;
    let depth = mix(project(camera, world[3].xyz).z, 1.0, camera.orthographic);
    let frame_height = 2.0 * camera.half_size.y * depth * frame.framed_size.y / frame.size.y;
    let reach = max(params.size * scale, params.least * frame_height);
    let corner = sign(vertex.position.xy) * reach;

    var out = vertex;
    out.position = (camera.right * corner.x + camera.up * corner.y) * axes / (scale * scale);
    out.normal = -camera.forward * axes / scale;
    return out;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let p = 2.0 * surface.mesh_uv - 1.0;
    let pixel = max(length(fwidth(p)) * 0.7, 1e-5);
    let radius = length(p);
    let lane = RAYS * fract(atan2(p.y, p.x + 1e-6) / TAU + params.spin);
    let tip = mix(1.0, 0.76, floor(lane) % 2.0);
    let off = abs(fract(lane) - 0.5) * radius * TAU / RAYS;
    let half_width = min(0.12 * (tip - radius), 0.6 * (radius - WREATH));
    let ray = off - half_width;
    let body = fill(min(ray, radius - RING), pixel);
    // The rays' line thins as they do, or it would smother a distant glint.
    let line = pixel * max(1.0, frame.framed_size.y / 540.0);
    let inked = fill(min(ray - min(line, 0.055), radius - RING - 1.5 * line), pixel);
    let warm = (1.0 - fill(radius - CORE, pixel)) * max(step(radius, WREATH - 0.05), radius - 0.3);

    var out = surface;
    out.unlit = true;
    out.color = mix(params.ink, mix(params.color, params.warmth, warm), body / max(inked, 1e-4));
    out.alpha = inked * params.strength;
    return out;
}
