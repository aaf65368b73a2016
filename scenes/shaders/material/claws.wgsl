//! Draws a splash on a `quad`: hooked claws of foam that spring from the middle of its foot, thin,
//! and break into drops. It needs `alpha_mode = "blend"`.

import package::lib::sdf::fill;

struct Params {
    /// From 0, as it springs, to 1, when nothing is left.
    age: f32, // = 0.3 range(0, 1)
    foam: vec3f, // = "#eefaff"
    /// Of the claws' undersides.
    shade: vec3f, // = "#a0cdf0"
    /// Of the line round them.
    ink: vec3f, // = "#1a1f4d"
}

/// On each side.
const CLAWS = 4u;

/// The distance to a claw that curls outwards along a circle, and how far under its spine `p` is.
fn claw(p: vec2f, rank: f32, luck: f32, age: f32) -> vec2f {
    let lean = -0.08 + 0.75 * rank + 0.14 * luck;
    let radius = mix(0.95, 0.3, sqrt(rank)) * (0.85 + 0.3 * luck);
    let inward = vec2f(cos(lean), -sin(lean));
    let q = p - vec2f(0.02 + 0.14 * rank, 0.0) - radius * inward;
    let turned = atan2(dot(q, vec2f(-inward.y, inward.x)), -dot(q, inward));
    let off = length(q) - radius;

    let grown = 1.0 - exp(-6.0 * age);
    let tip = mix(1.25, 2.3, rank) * grown;
    let root = tip * (1.7 * age - 0.6);
    let along = (turned - root) / max(tip - root, 1e-3);
    let girth = 0.46 * (1.0 - age) * sqrt(saturate(along)) * (1.0 - along) * (1.0 - 0.4 * along);
    let body = max(abs(off) - girth, radius * max(root - turned, turned - tip));

    // Drops fly on ahead of the tip, each smaller than the last.
    let gap = (0.05 + 0.16 * age) / radius;
    let drop = clamp(round((turned - tip) / gap), 1.0, 3.0);
    let size = (0.052 - 0.012 * drop) * sin(PI * age);
    let drops = length(vec2f(off + 0.05 * drop * drop * age, 0.85 * radius * (turned - tip - drop * gap))) - size;
    return vec2f(min(body, drops), -off - 0.3 * girth);
}

fn surface(surface: Surface, params: Params) -> Surface {
    let place = vec2f(2.0 * surface.mesh_uv.x - 1.0, 2.0 - 2.0 * surface.mesh_uv.y) * 1.3;
    let pixel = max(length(fwidth(place)) * 0.7, 1e-5);
    var nearest = vec2f(1.0, 0.0);
    for (var index = 0u; index < CLAWS; index++) {
        let luck = random(index, u32(place.x > 0.0));
        let found = claw(vec2f(abs(place.x), place.y), f32(index) / f32(CLAWS - 1u), luck, params.age);
        nearest = select(nearest, found, found.x < nearest.x);
    }
    let pen = 2.0 * pixel * frame.framed_size.y / 1080.0;
    let color = mix(params.shade, params.foam, fill(nearest.y, pixel));
    var out = surface;
    out.color = mix(params.ink, color, fill(nearest.x, pixel));
    out.alpha = fill(nearest.x - pen, pixel) * saturate(10.0 * (1.0 - params.age));
    out.unlit = true;
    return out;
}
