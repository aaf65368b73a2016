//! Black stone in a woodcut: hatched where it turns to the bolt.
//!
//! With distance it flattens to a paler silhouette.

import package::lib::woodcut::{bolt_direction, ink, pointer_glow, print, to_bolt};

struct Params {
    /// The bolt's two ends, as places in the frame.
    bolt: vec4f, // = [0.5, 0, 0.5, 1]
    /// How bright the bolt is.
    flash: f32, // = 1 range(0, 1)
    /// The distance at which nothing but a silhouette is left.
    haze: f32, // = 520 range(50, 1000)
}

/// The normal of the planes that cut the lines.
const GRAIN = vec3f(0.3, 1.0, 0.22);

fn surface(surface: Surface, params: Params) -> Surface {
    let way = to_bolt(surface.screen, params.bolt);
    let light = params.flash / (1.0 + 0.8 * dot(way, way)) + 0.5 * pointer_glow(surface.screen);
    let facing = dot(surface.normal, bolt_direction(way, 0.3));
    let away = distance(surface.position, frame.camera.position) / params.haze;
    let far = smoothstep(0.3, 0.55, away);

    let lit = smoothstep(0.1, 0.9, facing) * (0.4 + 2.0 * light);
    let veiled = mix(0.7, 1.0, smoothstep(0.6, 0.8, away)) * (2.1 + 0.7 * params.flash);
    let tone = mix(min(lit, 3.0), veiled, far);
    let line = dot(surface.position, GRAIN);
    let printed = print(tone, line, length(vec2f(dpdx(line), dpdy(line))));

    var out = surface;
    out.color = mix(printed, ink(tone), far);
    out.unlit = true;
    out.outline = vec4f(ink(select(1.1 + 0.6 * light, 0.0, lit > 1.3)), 1.0 - far);
    return out;
}
