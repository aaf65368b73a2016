//! Draws a particle as thrown foam: a tapered finger that ends in a clawed hook, each unlike the rest,
//! or else a drop. It dwindles as it falls. It needs `alpha_mode = "mask"`.

import package::lib::froth::to_froth;
import package::lib::sdf::fill;

struct Params {
    /// The share of the particles that are drops.
    drops: f32, // = 0.55 range(0, 1)
    /// Of the foam.
    color: vec3f, // = "#f4fcff"
    /// Of its hollow side.
    shade: vec3f, // = "#8cc8f0"
    /// Of the line round it.
    ink: vec3f, // = "#3050b0"
}

/// The middle of the hook, and the radius of its back.
const HOOK = vec2f(0.1, 0.38);
const BACK = 0.3;
/// The lengths of the finger and of the hook.
const FINGER = 1.35;
const CURL = 0.9;
/// How much the finger bends.
const BOW = 0.36;
/// The width of the claws.
const CLAW = 0.27;

fn surface(surface: Surface, params: Params) -> Surface {
    let mirror = select(1.0, -1.0, random(surface.instance, 3u) < 0.4);
    let left = max(1.0 - surface.life * surface.life * surface.life, 0.02);
    let p = (2.0 * surface.mesh_uv - 1.0) * vec2f(mirror, -1.0) / left;
    let pixel = max(0.7 * length(fwidth(p)), 1e-5);
    let pen = pixel * frame.framed_size.y / 700.0;

    // The finger is unrolled: `along` is 0 where the hook begins, and `out_from_back` is 0 on its back.
    let q = p - HOOK;
    let is_finger = q.y < 0.0;
    let round_hook = BACK * (atan2(q.x, q.y) + 0.5 * PI);
    let along = select(round_hook, q.y, is_finger);
    let out_from_back = select(length(q), BOW * q.y * q.y - q.x, is_finger) - BACK;
    let girth = 0.24 * saturate(1.0 + along / FINGER) * saturate(1.15 * (1.0 - along / CURL));
    let clawed = CLAW * to_froth(vec2f(along, out_from_back) / CLAW, 1.0, surface.instance % 64u);
    let bare = saturate(-5.0 * (along + 0.15)) + saturate(8.0 * (along - 0.8 * CURL));
    let back = mix(clawed, out_from_back, bare);
    let ends = max(-along - 0.92 * FINGER, along - 0.96 * CURL);
    let curl = max(max(back, -out_from_back - girth), ends);

    let drop = length(vec2f(p.x, max(p.y, 0.4 * p.y))) - 0.055 * saturate(1.0 + 3.5 * p.y);
    let is_drop = random(surface.instance, 4u) < params.drops;
    let gap = select(curl, drop, is_drop);
    let shaded = fill(out_from_back + 0.6 * girth, pixel) * f32(!is_drop);

    var out = surface;
    out.color = mix(params.ink, mix(params.color, params.shade, shaded), fill(gap - 0.1 * pixel, pixel));
    out.alpha = fill(gap - pen, pixel);
    out.unlit = true;
    return out;
}
