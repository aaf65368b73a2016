//! Turns a `quad` to the camera, and draws on it the pearl's edge, its glow and its rays.
//!
//! Give the object `alpha_mode = "blend"`, and make it the child of a pearl of radius 1. Where that
//! is too far away to see, this draws a larger one in front of it.

import package::lib::framing::frame_height_at;
import package::lib::pearl::pearl_color;
import package::lib::sdf::fill;

struct Params {
    /// Of the rays.
    color: vec3f, // = "#fff6dc"
    /// Of the glow.
    warmth: vec3f, // = "#ffc890"
    /// Of the edge that parts the pearl from a pale background.
    ink: vec3f, // = "#7a4060"
    /// Radius of the glow, in the object's units.
    size: f32, // = 3 range(0, 20)
    /// The least size of pearl and glow, as a share of the frame's height.
    least: f32, // = 0.045 range(0, 0.3)
    /// How much of it shows.
    strength: f32, // = 1 range(0, 1)
    /// Draws its rays out to twice the glow, for an impact.
    flare: f32, // = 0 range(0, 1)
    /// Times a second that its rays swell.
    twinkle: f32, // = 0.8 range(0, 3) accumulate(1)
}

/// The radii of a far pearl and of its glow, as multiples of `least`.
const FAR_PEARL = 0.38;
const FAR_GLOW = 1.5;
/// The quad's half side, as a multiple of the glow's radius.
const RAYS = 2.0;
/// The glow is far brighter than it is opaque, so that it lightens whatever is behind it.
const BRIGHTNESS = 2.2;

fn vertex(vertex: Vertex, params: Params) -> Vertex {
    let world = vertex.world_from_object;
    let axes = mat3x3f(world[0].xyz, world[1].xyz, world[2].xyz);
    let scale = max(length(axes[0]), 1e-6);
    let camera = frame.camera;
    let least = params.least * frame_height_at(world[3].xyz);
    let glow = max(max(params.size, 1.2) * scale, FAR_GLOW * least);
    let ball = max(scale, FAR_PEARL * least);
    let corner = sign(vertex.position.xy) * RAYS * glow;
    let in_front = 1.05 * scale * smoothstep(1.0, 1.15, ball / scale);
    let to_camera = normalize(camera.position - world[3].xyz);
    let offset = camera.right * corner.x + camera.up * corner.y + to_camera * in_front;

    var out = vertex;
    out.position = offset * axes / (scale * scale);
    out.normal = -camera.forward * axes / scale;
    // `surface` reads the ball's size from the colour.
    out.color = vec4f(vec3f(ball / glow), 1.0);
    return out;
}

/// Lays `color` over a premultiplied colour.
fn laid(under: vec4f, color: vec3f, cover: f32) -> vec4f {
    return mix(under, vec4f(color, 1.0), cover);
}

/// The share of a pixel under four needles that reach to `reach` along the axes.
fn needles(p: vec2f, reach: f32, girth: f32, pixel: f32) -> f32 {
    let along = max(abs(p.x), abs(p.y));
    let off = min(abs(p.x), abs(p.y));
    let half_width = girth * pow(saturate(1.0 - along / reach), 2.0);
    return fill(off - half_width, pixel) * saturate(2.0 * half_width / pixel);
}

fn surface(surface: Surface, params: Params) -> Surface {
    let p = RAYS * (2.0 * surface.mesh_uv - 1.0) * vec2f(1.0, -1.0);
    let pixel = max(length(fwidth(p)) * 0.7, 1e-5);
    let radius = length(p);
    let ball = surface.color.r;
    let line = 0.7 * pixel * max(0.8, frame.framed_size.y / 540.0);
    let fading = saturate((1.35 - radius) / (1.35 - ball));
    // Its rays show only from afar, where the ball is too small to be seen for itself.
    let twinkle = smoothstep(0.75, 0.3, ball) * (1.0 + 0.15 * sin(TAU * params.twinkle));
    let reach = max(0.85 * twinkle, RAYS * min(1.3 * params.flare, 1.0)) + 1e-3;
    let girth = 0.3 * ball + 0.14 * params.flare;
    let diagonal = vec2f(p.x + p.y, p.x - p.y) * sqrt(0.5);
    let rays = max(needles(p, reach, girth, pixel), needles(diagonal, 0.6 * reach, girth, pixel));
    // Crescents that are under a pixel wide would only grey it.
    let is_large = smoothstep(3.0, 12.0, ball / pixel);
    let nacre = mix(params.color, saturate(pearl_color(p / ball, 0.0)), is_large);

    var print = laid(vec4f(0.0), BRIGHTNESS * params.warmth, 0.36 * pow(fading, 3.5));
    print = laid(print, params.color, rays);
    print = laid(print, params.ink, fill(radius - ball - line, pixel) * mix(0.5, 1.0, is_large));
    print = laid(print, nacre, fill(radius - ball, pixel));

    var out = surface;
    out.unlit = true;
    out.color = vec3f(0.0);
    out.emissive = print.rgb / max(print.a, 1e-4);
    out.alpha = print.a * params.strength;
    return out;
}
