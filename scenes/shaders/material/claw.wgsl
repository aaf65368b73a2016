//! Draws a particle as a claw of thrown foam: a tapered hook with smaller hooks on its back, which
//! dwindles as it falls. A share are single drops. It needs `alpha_mode = "mask"`.

import package::lib::sdf::fill;

struct Params {
    /// The share of the particles that are drops.
    drops: f32, // = 0.6 range(0, 1)
    /// Of the foam.
    color: vec3f, // = "#f4fcff"
    /// Of its hollow side.
    shade: vec3f, // = "#a0d2f0"
    /// Of the line round it.
    ink: vec3f, // = "#2c449c"
}

/// About the distance to a crescent of `radius`, open to the right and below, and `girth` thick at its back.
fn to_hook(p: vec2f, radius: f32, girth: f32) -> f32 {
    return max(length(p) - radius, 0.93 * radius - distance(p, (girth - 0.07 * radius) * vec2f(0.8, -0.6)));
}

fn surface(surface: Surface, params: Params) -> Surface {
    let mirror = select(1.0, -1.0, random(surface.instance, 3u) < 0.4);
    let p = (2.0 * surface.mesh_uv - 1.0) * vec2f(mirror, -1.0) / max(1.0 - pow(surface.life, 3.0), 0.02);
    let pixel = max(0.7 * length(fwidth(p)), 1e-5);
    let pen = pixel * max(0.7, frame.framed_size.y / 600.0);

    let palm = to_hook(p - vec2f(0.3, -0.25), 0.72, 0.52);
    let first = to_hook(p - vec2f(0.2, 0.52), 0.36, 0.27);
    let second = to_hook(p - vec2f(-0.26, 0.36), 0.34, 0.26);
    let third = to_hook(p - vec2f(-0.52, -0.06), 0.27, 0.2);
    // The fingers end inside the palm, so that no tip crosses its hollow.
    let fingers = max(min(first, min(second, third)), 0.62 - distance(p, vec2f(0.3, -0.25)));
    let drop = length(vec2f(p.x, max(p.y, 0.3 * p.y))) - 0.15 * saturate(1.0 + 1.2 * p.y);
    let is_drop = random(surface.instance, 4u) < params.drops;
    let gap = select(min(palm, fingers), drop, is_drop);
    let shaded = fill(distance(p, vec2f(0.42, -0.36)) - 0.62, pixel) * f32(!is_drop);

    var out = surface;
    out.color = mix(params.ink, mix(params.color, params.shade, shaded), fill(gap + 0.3 * pen, pixel));
    out.alpha = fill(gap - 0.5 * pen, pixel);
    out.unlit = true;
    return out;
}
