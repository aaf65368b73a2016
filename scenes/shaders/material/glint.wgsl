//! Turns a `quad` to the camera, and draws on it a star of four rays in a broken ring.
//!
//! Give the object `alpha_mode = "blend"`. As the child of a pearl of radius 1, it lies behind it.

struct Params {
    /// Of the star and the ring.
    color: vec3f, // = "#fff6dc"
    /// Length of the rays, in the object's units.
    size: f32, // = 4.5 range(0, 20)
    /// Their least length, as a share of the frame's height.
    least: f32, // = 0.035 range(0, 0.3)
    /// How much of it shows.
    strength: f32, // = 1 range(0, 1)
    /// Turns of the ring a second.
    spin: f32, // = 0.06 range(-1, 1) accumulate(1)
}

const RING = 0.46;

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
    let long = max(abs(p.x) * 1.25, abs(p.y));
    let ray_width = 0.16 * saturate(1.0 - long) * saturate(1.0 - long) * saturate(1.0 - long);
    let star = saturate((ray_width - min(abs(p.x), abs(p.y))) / pixel + 0.6 * saturate(1.0 - long));
    let gaps = smoothstep(-0.9, -0.6, sin(3.0 * (atan2(p.y, p.x + 1e-6) + TAU * params.spin)));
    let ring = saturate((0.008 * gaps - abs(radius - RING)) / pixel + 0.6) * gaps;
    let halo = 0.22 * saturate((0.36 - radius) / pixel + 0.5);

    var out = surface;
    out.unlit = true;
    out.color = params.color;
    out.alpha = max(max(star, 0.85 * ring), halo) * params.strength;
    return out;
}
