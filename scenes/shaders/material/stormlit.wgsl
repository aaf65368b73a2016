//! A figure at night, in two tones: the storm's acid light, and a navy shadow.
//!
//! A strike deepens the shadow and bleaches the edge that faces the bolt.

import package::lib::color::luminance;
import package::lib::edge::above;
import package::lib::woodcut::{ACID, NIGHT, bolt_direction, to_bolt};

struct Params {
    /// The bolt's two ends, as places in the frame.
    bolt: vec4f, // = [0.5, 0, 0.5, 1]
    /// How bright the bolt is.
    flash: f32, // = 1 range(0, 1)
    /// The way to the light: right, up, and towards the camera.
    key: vec3f, // = [0.7, -0.4, 0.6]
    /// Where the pearl is. It lights what is near it from all sides.
    pearl: vec3f, // = [0, 0, 0]
    /// Multiplies the side in shadow.
    shade: vec3f, // = "#4c74a8"
    /// Multiplies the side in light.
    light: vec3f, // = "#e4ffb8"
    /// At 1 she is a black silhouette.
    inked: f32, // = 0 range(0, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let camera = frame.camera;
    let towards = mat3x3f(camera.right, camera.up, -camera.forward) * normalize(params.key);
    let near = 1.0 - smoothstep(0.3, 0.56, distance(surface.position, params.pearl));
    let lit = above(dot(surface.normal, towards) - 0.42 + 1.4 * near);
    let to_strike = bolt_direction(to_bolt(surface.screen, params.bolt), 0.15);
    let struck = above(dot(surface.normal, to_strike) - 0.8 + 0.12 * params.flash);
    // Her red scarf keeps its colour in any light.
    let is_red = smoothstep(7.0, 11.0, surface.color.r / max(surface.color.g, 1e-3));

    let tone = luminance(surface.color);
    let dark = mix(surface.color, vec3f(tone), 0.55) * params.shade * (1.0 - 0.4 * params.flash) + NIGHT;
    let bright = mix(surface.color, vec3f(1.2 * tone), 0.15) * params.light + 0.01 * ACID;
    var color = mix(dark, bright, lit);
    color = mix(color, ACID * (0.3 + 0.7 * sqrt(saturate(surface.color.r))), struck);
    color = mix(color, NIGHT, params.inked);
    color = mix(color, surface.color * mix(0.8, 1.3, lit), is_red);
    var out = surface;
    out.color = color;
    out.unlit = true;
    out.mask = 1.0 - max(near, params.inked);
    out.outline = vec4f(NIGHT, 1.0);
    return out;
}
