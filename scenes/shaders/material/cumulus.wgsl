//! A drawn cloud on a `quad` of size 2 that faces the camera: rows of inked puffs, drawn out at
//! the ends. It wants `alpha_mode = "mask"`.

import package::lib::sdf::{fill, stroke};

struct Params {
    /// Of the puffs' tops.
    color: vec3f, // = "#fff6ea"
    /// Of their undersides.
    shade: vec3f, // = "#eab4b0"
    /// Of the lines.
    ink: vec3f, // = "#b87f9c"
    /// Swells of the puffs each second.
    billow: f32, // = 0.08 range(0, 1) accumulate(1)
}

/// The quad's height over its width.
const FLATNESS = 0.3;

fn vertex(vertex: Vertex) -> Vertex {
    var out = vertex;
    let camera = frame.camera;
    out.position = camera.right * vertex.position.x + camera.up * vertex.position.y * FLATNESS;
    out.normal = -camera.forward;
    return out;
}

/// The distance to a row of discs, `spacing` apart, that dwindle towards both ends.
fn puffs(p: vec2f, spacing: f32, id: u32, billow: f32) -> f32 {
    var gap = 1.0;
    for (var i = -1.0; i <= 1.0; i += 1.0) {
        let cell = round(p.x / spacing) + i;
        let luck = random(id, u32(cell + 100.0));
        let x = cell * spacing;
        let bulk = saturate(1.0 - abs(x) * 1.25);
        let radius = spacing * sqrt(bulk) * (0.7 + 0.4 * luck + 0.06 * sin(TAU * (billow + luck)));
        gap = min(gap, length(p - vec2f(x, spacing * bulk * bulk * luck)) - radius);
    }
    return gap;
}

fn surface(surface: Surface, params: Params) -> Surface {
    let mirror = select(1.0, -1.0, surface.instance % 2u == 0u);
    let plump = 0.11 + 0.085 * random(surface.instance, 9u);
    let p = (2.0 * surface.mesh_uv - 1.0) * vec2f(mirror, -FLATNESS) + vec2f(0.0, 0.12);
    let pixel = max(length(vec2f(dpdx(p.x), dpdy(p.x))), 1e-6);
    let line = 2.0 * pixel * frame.framed_size.y / 1080.0;
    let id = 3u * surface.instance;
    let streak = abs(p.y + 0.03) - 0.05 * (1.0 - p.x * p.x) + 0.002;
    let back = max(puffs(p, plump, id, params.billow), -p.y - 0.03);
    let middle = max(puffs(p + vec2f(0.12, 0.04), 0.6 * plump, id + 1u, params.billow), -p.y - 0.05);
    let wisp = abs(p.y + 0.095) - 0.12 * (0.3 - (p.x - 0.2) * (p.x - 0.2));
    let under = min(streak, wisp);

    var color = mix(params.shade, params.color, saturate(0.45 + 4.0 * p.y));
    color = mix(color, params.shade, fill(under, pixel));
    let nearer = mix(params.shade, params.color, saturate(0.8 + 6.0 * p.y));
    color = mix(color, nearer, fill(middle, pixel));
    color = mix(color, params.ink, stroke(middle, line, pixel) * saturate(30.0 * p.y + 1.0));
    var out = surface;
    out.color = color;
    out.alpha = f32(min(back, min(middle, under)) < 0.0);
    out.unlit = true;
    out.outline = vec4f(params.ink, 1.0);
    return out;
}
