//! A figure at night. The pearl warms the side that faces it, and a strike bleaches the side that
//! faces the bolt and blackens the rest.

import package::lib::woodcut::{ACID, NIGHT, SLATE, bolt_direction, to_bolt};

struct Params {
    /// The bolt's two ends, as places in the frame.
    bolt: vec4f, // = [0.5, 0, 0.5, 1]
    /// How bright the bolt is.
    flash: f32, // = 1 range(0, 1)
    /// Where the pearl is.
    pearl: vec3f, // = [0, 0, 0]
    /// Multiplies what no light reaches.
    shade: vec3f, // = "#3a2c48"
    /// Multiplies what the pearl lights.
    warm: vec3f, // = "#ffd8a8"
    /// How far its light goes.
    reach: f32, // = 1.15 range(0, 4)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let to_pearl = params.pearl - surface.position;
    let near = 1.0 - smoothstep(0.35, 1.0, length(to_pearl) / max(params.reach, 1e-4));
    let towards = normalize(normalize(to_pearl) - 0.3 * frame.camera.forward);
    // Her fingers, beside it, are lit all round.
    let touching = 1.0 - smoothstep(0.2, 0.45, length(to_pearl));
    let warmed = smoothstep(0.36, 0.42, dot(surface.normal, towards) + 0.25 * near + touching) * near;
    let to_strike = bolt_direction(to_bolt(surface.screen, params.bolt), 0.0);
    let facing = dot(surface.normal, to_strike);
    let struck = smoothstep(0.66, 0.7, facing) * smoothstep(0.05, 0.5, params.flash);
    let sheen = smoothstep(0.66, 0.7, facing);

    let dark = surface.color * params.shade * (1.0 - 0.8 * params.flash) + NIGHT;
    var color = mix(dark, dark + SLATE * (0.2 + 2.0 * surface.color.r), sheen);
    color = mix(color, ACID * (0.25 + 0.75 * sqrt(saturate(surface.color.r))), struck);
    color = mix(color, surface.color * params.warm, warmed);
    var out = surface;
    out.color = color;
    out.unlit = true;
    out.mask = 1.0 - touching;
    out.outline = vec4f((0.2 + 0.3 * touching) * color, 1.0);
    return out;
}
