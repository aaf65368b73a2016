//! Turns a `quad` to the camera, and draws on it the pearl's dark edge and its halo.
//!
//! Give the object `alpha_mode = "blend"`, and make it the child of a pearl of radius 1. Where that
//! is too far away to see, this draws a larger one in front of it.

import package::lib::pearl::{CREAM, frame_height_at, pearl_color};
import package::lib::sdf::fill;

struct Params {
    /// Of the rays.
    color: vec3f, // = "#fff6dc"
    /// Of the inner halo.
    warmth: vec3f, // = "#ffc488"
    /// Of the outer halo. Over green, rose turns grey, and mint is better.
    blush: vec3f, // = "#ff78b0"
    /// Of the edge that parts the pearl from a pale background.
    ink: vec3f, // = "#40245c"
    /// Radius of the halo, in the object's units.
    size: f32, // = 3 range(0, 20)
    /// The least size of pearl and halo, as a share of the frame's height.
    least: f32, // = 0.045 range(0, 0.3)
    /// How much of it shows.
    strength: f32, // = 1 range(0, 1)
    /// Four rays that reach out to twice the halo, for an impact.
    flare: f32, // = 0 range(0, 1)
}

/// The radii of a far pearl and of its halo, as multiples of `least`.
const FAR_PEARL = 0.4;
const FAR_HALO = 1.5;
/// The quad's half side, as a multiple of the halo's radius.
const RAYS = 2.0;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let world = vertex.world_from_object;
    let axes = mat3x3f(world[0].xyz, world[1].xyz, world[2].xyz);
    let scale = max(length(axes[0]), 1e-6);
    let camera = frame.camera;
    let least = params.least * frame_height_at(world[3].xyz);
    let halo = max(max(params.size, 1.2) * scale, FAR_HALO * least);
    let ball = max(scale, FAR_PEARL * least);
    let corner = sign(vertex.position.xy) * RAYS * halo;
    let in_front = 1.05 * scale * smoothstep(1.0, 1.15, ball / scale);
    let to_camera = normalize(camera.position - world[3].xyz);
    let offset = camera.right * corner.x + camera.up * corner.y + to_camera * in_front;

    var out = vertex;
    out.position = offset * axes / (scale * scale);
    out.normal = -camera.forward * axes / scale;
    // `surface` reads the ball's size from the colour.
    out.color = vec4f(vec3f(ball / halo), 1.0);
    return out;
}

/// Lays `color` over a premultiplied colour.
fn laid(under: vec4f, color: vec3f, cover: f32) -> vec4f {
    return mix(under, vec4f(color, 1.0), cover);
}

fn surface(surface: Surface, params: Params) -> Surface {
    let p = RAYS * (2.0 * surface.mesh_uv - 1.0) * vec2f(1.0, -1.0);
    let pixel = max(length(fwidth(p)) * 0.7, 1e-5);
    let radius = length(p);
    let ball = surface.color.r;
    let line = pixel * max(0.8, frame.framed_size.y / 540.0);
    // An astroid: a star with four hollow sides.
    let star = pow(dot(sqrt(abs(p)), vec2f(1.0)), 2.0) - RAYS * params.flare;
    let rays = fill(star, max(fwidth(star), 1e-5)) * step(0.01, params.flare);
    // Crescents that are under a pixel wide would only grey it.
    let nacre = mix(CREAM, saturate(pearl_color(p / ball, 0.0)), smoothstep(3.0, 16.0, ball / pixel));

    var print = laid(vec4f(0.0), params.blush, 0.2 * fill(radius - mix(ball, 1.0, 0.72), pixel));
    print = laid(print, params.warmth, 0.8 * fill(radius - mix(ball, 1.0, 0.28), pixel));
    print = laid(print, params.color, rays);
    print = laid(print, params.ink, fill(radius - ball - line, pixel));
    print = laid(print, nacre, fill(radius - ball, pixel));

    var out = surface;
    out.unlit = true;
    out.color = print.rgb / max(print.a, 1e-4);
    out.alpha = print.a * params.strength;
    return out;
}
