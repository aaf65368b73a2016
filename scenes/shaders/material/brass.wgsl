//! Polished brass as it is drawn: flat bands of shade, metal and gleam, hatched where they meet.

import package::lib::stroke::contours;

struct Params {
    /// Of the faces that turn away.
    shade: vec3f, // = "#4a1630"
    /// Of those in half light.
    half_tone: vec3f, // = "#b0582c"
    /// Of the metal.
    color: vec3f, // = "#e8a33d"
    /// Of its gleams.
    gleam: vec3f, // = "#ffe9b8"
    /// Of its lines.
    ink: vec3f, // = "#1c0f24"
    /// The lamp from which it wakes.
    source: vec3f, // = [0, 0, 0] range(-10, 10)
    /// It is bright within this distance of there.
    awake: f32, // = 100 range(0, 100)
    /// Multiplies it beyond.
    asleep: vec3f, // = "#8468c0"
}

fn surface(surface: Surface, params: Params) -> Surface {
    let to_source = params.source - surface.position;
    let lamp = 0.55 * normalize(to_source) - 0.3 * frame.camera.right
        + 0.55 * view_direction(surface.position);
    let sweep = dot(surface.position, vec3f(0.35, 0.5, -0.3));
    let tone = dot(surface.normal, lamp) + 0.12 * sin(3.0 * sweep) + 0.07 * sin(19.0 * sweep);
    let above = saturate(0.5 + (tone - vec3f(0.05, 0.4, 0.85)) / clamp(fwidth(tone), 1e-5, 0.2));
    let hatch = contours(44.0 * sweep, 2.5 * frame.framed_size.y / 1080.0);
    var color = mix(params.shade, params.half_tone, above.x * (1.0 - 0.8 * hatch));
    color = mix(mix(color, params.color, above.y), params.gleam, above.z);
    let woken = saturate(40.0 * (params.awake - length(to_source)));
    var out = surface;
    out.color = color * mix(params.asleep, vec3f(1.0), woken);
    out.unlit = true;
    out.outline = vec4f(params.ink, 1.0);
    return out;
}
