//! A figure at night. The pearl warms the side that faces it, and a strike bleaches the side that
//! faces the bolt and blackens the rest.

import package::lib::woodcut::{ACID, NIGHT, bolt_direction, to_bolt};

struct Params {
    /// The bolt's two ends, as places in the frame.
    bolt: vec4f, // = [0.5, 0, 0.5, 1]
    /// How bright the bolt is.
    flash: f32, // = 1 range(0, 1)
    /// Where the pearl is.
    pearl: vec3f, // = [0, 0, 0]
    /// Multiplies what no light reaches.
    shade: vec3f, // = "#8878a4"
    /// Multiplies what the pearl lights.
    warm: vec3f, // = "#ffecd8"
    /// 1 leaves only a silhouette.
    backlit: f32, // = 0 range(0, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let to_pearl = params.pearl - surface.position;
    let near = 1.0 / (1.0 + 0.3 * dot(to_pearl, to_pearl));
    let towards = normalize(normalize(to_pearl) - 0.45 * frame.camera.forward);
    // What is very near the pearl is lit almost all round.
    let wrap = 0.9 * (1.0 - smoothstep(0.25, 0.6, length(to_pearl)));
    let warmed = smoothstep(0.16, 0.22, dot(surface.normal, towards) + wrap);
    let to_strike = bolt_direction(to_bolt(surface.screen, params.bolt), 0.0);
    let struck = smoothstep(0.72, 0.76, dot(surface.normal, to_strike));

    let dark = surface.color * params.shade * (1.0 - 0.6 * params.flash) + NIGHT;
    let dazzled = 0.3 * params.flash * (1.0 - wrap);
    var color = mix(dark, surface.color * params.warm, warmed * near * (1.0 - dazzled));
    color = mix(color, mix(surface.color, ACID, 0.55), struck * params.flash * (1.0 - 0.7 * near));
    var out = surface;
    out.color = mix(color, 0.05 * color + NIGHT, params.backlit);
    out.unlit = true;
    out.mask = 1.0 - params.backlit;
    out.outline = vec4f(0.2 * out.color, 1.0);
    return out;
}
