//! Level snow as a print shows it: ridges that the wind has carved, and hatched blue shadows.
//!
//! It lights itself from the first light, and leaves in alpha how much of that arrives.

import package::lib::edge::above;
import package::lib::noise::noise;
import package::lib::stroke::contours;

struct Params {
    /// In the sun.
    light: vec3f, // = "#fff3ec"
    /// In the lee of a ridge.
    half_tone: vec3f, // = "#d3d4f4"
    /// In shadow.
    shade: vec3f, // = "#8496dc"
    /// Of the lines.
    ink: vec3f, // = "#5563b4"
    /// Ridges to a scene unit.
    ridges: f32, // = 2.1 range(0.1, 10)
    /// A light that lays a pool on the snow beneath it.
    lamp: vec3f, // = [0, 1, 0] range(-20, 20)
    /// The radius of that pool.
    pool: f32, // = 0 range(0, 5)
    /// Of its middle.
    warm: vec3f, // = "#ffdcc0"
}

/// Lines of hatching to a scene unit.
const HATCHING = 19.0;

fn surface(surface: Surface, params: Params) -> Surface {
    let place = surface.position.xz;
    let pen = frame.framed_size.y / 1080.0;
    let drift = noise(vec3f(place * vec2f(0.16, 0.3), 0.5));
    let across = params.ridges * (place.y - 0.22 * place.x + 0.8 * drift)
        + 0.16 * sin(2.3 * place.x + 1.9 * place.y);

    // Each ridge swells and dies away along the wind, as a brush stroke does.
    let ridge = floor(across);
    let swell = sin(place.x * (1.2 + 0.5 * sin(ridge * 4.1)) + ridge * 2.4) + 0.9 * drift - 0.1;
    let footprint = max(fwidth(across), 1e-5);
    let legible = 1.0 - smoothstep(0.25, 0.6, footprint);
    let within = fract(across) - 0.1;
    let lee = saturate(0.5 + min(within, 0.42 * swell - within) / footprint) * saturate(9.0 * swell);
    let crest = contours(across - 0.1, 3.2 * pen * saturate(swell + 0.35));
    let combing = contours(5.0 * across, 2.0 * pen * saturate(2.0 * swell - 0.3));

    let sun = light_at(0u, surface.position);
    let open = shadow(sun, surface.position + surface.normal * sun.shadow_offset);
    let facing = dot(surface.normal, sun.direction);
    let lit = smoothstep(0.3, 0.7, open) * above(facing - 0.27);
    let hatching = contours(HATCHING * (place.y + 0.6 * place.x), 2.0 * pen);

    let carved = max(lee * legible, 0.6 * above(0.4 - facing));
    let sunny = mix(params.light, params.half_tone, max(carved, 0.8 * combing));
    let shady = mix(params.shade, params.ink, max(0.35 * carved, 0.5 * hatching));
    // The lamp's light dies away in two steps, and reaches furthest along the ridges.
    let away = distance(surface.position, params.lamp) / max(params.pool, 1e-3);
    let nearness = saturate(1.0 - away) * (1.25 - 0.9 * fract(2.0 * across + 0.5 * swell));
    let pool = (0.22 * above(nearness - 0.2) + 0.35 * above(nearness - 0.4)) * (1.0 - 0.35 * carved);
    var out = surface;
    out.color = mix(mix(shady, sunny, lit), mix(params.ink, params.shade, lit), crest);
    out.color = mix(out.color, params.warm, pool * mix(0.6, 1.0, lit));
    out.alpha = lit;
    out.unlit = true;
    return out;
}
