//! Polished brass as it is drawn: flat bands of shade, metal and gleam that follow the view.

struct Params {
    /// Of the faces that turn away.
    shade: vec3f, // = "#7a2438"
    /// Of the metal.
    color: vec3f, // = "#e8a33d"
    /// Of its gleams.
    gleam: vec3f, // = "#ffe9b8"
    /// Of its lines.
    ink: vec3f, // = "#1c0f24"
    /// Gleams that cross a flat face in each scene unit.
    streaks: f32, // = 0.5 range(0, 10)
    /// The point from which it wakes.
    source: vec3f, // = [0, 0, 0] range(-10, 10)
    /// It is bright within this distance of there.
    awake: f32, // = 100 range(0, 100)
    /// Multiplies it beyond.
    asleep: vec3f, // = "#8c5090"
}

fn surface(surface: Surface, params: Params) -> Surface {
    let camera = frame.camera;
    let lamp = 0.62 * camera.up - 0.35 * camera.right + 0.7 * view_direction(surface.position);
    let sweep = dot(surface.position, vec3f(0.7, 1.0, -0.6)) * params.streaks;
    let tone = dot(surface.normal, lamp) + 0.12 * sin(3.0 * sweep) + 0.1 * sin(19.0 * sweep);
    let above = saturate(0.5 + (tone - vec3f(0.2, 0.52, 0.96)) / clamp(fwidth(tone), 1e-5, 0.2));
    var color = mix(params.shade, mix(params.shade, params.color, 0.45), above.x);
    color = mix(mix(color, params.color, above.y), params.gleam, above.z);
    var out = surface;
    let woken = saturate(8.0 * (params.awake - distance(surface.position, params.source)));
    out.color = color * mix(params.asleep, vec3f(1.0), woken);
    out.unlit = true;
    out.outline = vec4f(params.ink, 1.0);
    return out;
}
