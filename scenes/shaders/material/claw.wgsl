//! Draws a particle as thrown foam: a tapered curl with claws on its back, each unlike the rest,
//! or else a drop. It dwindles as it falls. It needs `alpha_mode = "mask"`.

import package::lib::froth::to_froth;
import package::lib::sdf::fill;

struct Params {
    /// The share of the particles that are drops.
    drops: f32, // = 0.62 range(0, 1)
    /// Of the foam.
    color: vec3f, // = "#f4fcff"
    /// Of its hollow side.
    shade: vec3f, // = "#a0d2f0"
    /// Of the line round it.
    ink: vec3f, // = "#2c449c"
}

/// The radius of the curl's back, and the width of the claws at its tip.
const BACK = 0.62;
const CLAW = 0.44;
/// The radians that the curl spans.
const SPAN = 2.9;

fn surface(surface: Surface, params: Params) -> Surface {
    let mirror = select(1.0, -1.0, random(surface.instance, 3u) < 0.4);
    let left = max(1.0 - pow(surface.life, 3.0), 0.02);
    let p = (2.0 * surface.mesh_uv - 1.0) * vec2f(mirror, -1.0) / left;
    let pixel = max(0.7 * length(fwidth(p)), 1e-5);
    let pen = pixel * frame.framed_size.y / 700.0;

    // From 0 at its root, low on the left, to 1 at its tip, past the top.
    let along = (atan2(p.x, p.y) + 2.3) / SPAN;
    let within = saturate(along);
    let out_from_back = length(p) - BACK;
    let girth = 0.7 * within * sqrt(1.0 - within);
    let claw = CLAW * (0.25 + 0.75 * within);
    let place = vec2f(5.2 * log(0.25 + 0.75 * within), out_from_back / claw);
    let clawed = claw * to_froth(place, 1.0, surface.instance % 64u);
    let ends = max(0.12 - along, along - 1.0) + max(out_from_back, 0.0) * smoothstep(0.93, 1.0, along);
    let curl = max(max(clawed, -out_from_back - girth), ends);

    let drop = length(vec2f(p.x, max(p.y, 0.4 * p.y))) - 0.085 * saturate(1.0 + 2.5 * p.y);
    let is_drop = random(surface.instance, 4u) < params.drops;
    let gap = select(curl, drop, is_drop);
    let shaded = fill(out_from_back + 0.6 * girth, pixel) * f32(!is_drop);

    var out = surface;
    out.color = mix(params.ink, mix(params.color, params.shade, shaded), fill(gap - 0.1 * pixel, pixel));
    out.alpha = fill(gap - pen, pixel);
    out.unlit = true;
    return out;
}
