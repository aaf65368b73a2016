//! Draws a leaf on a card: a pointed blade with a midrib, veins and an inked edge.
//!
//! u runs across the card, and v from stalk to tip. Give the object `alpha_mode = "mask"`.

import package::lib::stroke::stroke;

struct Params {
    /// Multiplies the colour for the lines.
    ink: vec3f, // = "#7f94a4"
    /// Multiplies it on one side of the midrib.
    fold: vec3f, // = "#e0ebec"
}

const VEINS = 5.0;

fn surface(surface: Surface, params: Params) -> Surface {
    let along = surface.mesh_uv.y;
    let arch = 4.0 * along * (1.0 - along);
    let across = 2.0 * surface.mesh_uv.x - 1.0 - 0.1 * arch;
    let inside = 0.86 * arch * (1.25 - 0.55 * along) - abs(across);
    let pixel = max(fwidth(across), 1e-5);
    let pen = max(frame.framed_size.y / 540.0, 0.8);
    let rung = VEINS * along - 1.3 * abs(across);
    let vein = stroke((fract(rung) - 0.5) / max(fwidth(rung), 1e-5), 0.5 * pen);
    let edge = saturate(pen + 0.5 - inside / max(fwidth(inside), 1e-5));
    // A small leaf loses its veins, and then its edge.
    let veins = max(vein, stroke(across / pixel, pen)) * (1.0 - smoothstep(0.08, 0.25, pixel));
    let lines = max(veins, edge * (1.0 - smoothstep(0.15, 0.6, pixel)));
    var out = surface;
    out.color *= mix(mix(vec3f(1.0), params.fold, saturate(across / pixel)), params.ink, lines);
    out.alpha = step(0.0, inside);
    out.unlit = true;
    return out;
}
