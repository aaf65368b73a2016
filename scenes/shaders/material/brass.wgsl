//! Polished brass as it is drawn: three hard tones. It sleeps until a lamp's light spreads to it.

import package::lib::edge::above;

struct Params {
    /// Of the faces that turn away.
    shade: vec3f, // = "#84341c"
    /// Of the metal.
    color: vec3f, // = "#e8a33d"
    /// Of its gleams.
    gleam: vec3f, // = "#fff0c4"
    /// Of its lines.
    ink: vec3f, // = "#1c0f24"
    /// The lamp from which it wakes.
    source: vec3f, // = [0, 7, 0] range(-10, 10)
    /// It is bright within this distance of there.
    awake: f32, // = 100 range(0, 100)
    /// Multiplies it beyond.
    asleep: vec3f, // = "#783c90"
}

/// Across the streaks that the room's reflection leaves on it.
const STREAKS = vec3f(0.5, 0.42, 0.1);
/// The width of the bright edge of the spreading light.
const FRONT = 0.07;

fn surface(surface: Surface, params: Params) -> Surface {
    let camera = frame.camera;
    let lamp = normalize(0.62 * camera.up - 0.5 * camera.right + 0.6 * view_direction(surface.position));
    let sweep = dot(surface.position, STREAKS);
    let tone = dot(surface.normal, lamp) + 0.13 * sin(7.0 * sweep) + 0.08 * sin(19.0 * sweep);
    var color = mix(params.shade, params.color, above(tone - 0.34));
    color = mix(color, params.gleam, above(tone - 0.8));

    let reached = params.awake - distance(params.source, surface.position);
    color = mix(color * params.asleep, mix(params.gleam, color, above(reached - FRONT)), above(reached));

    var out = surface;
    out.color = color;
    out.unlit = true;
    out.outline = vec4f(params.ink, 1.0);
    return out;
}
