//! Turns a figure to ink when it is seen from afar, as against a bright wall.

struct Params {
    /// Of the ink.
    ink: vec3f, // = "#1c1848"
    /// The distance from the camera at which it is wholly dark.
    beyond: f32, // = 8 range(1, 50)
    /// At 1 it is flat ink at any distance.
    amount: f32, // = 0 range(0, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let away = distance(surface.position, frame.camera.position) / params.beyond;
    let dark = max(smoothstep(0.85, 1.0, away), params.amount);
    var out = surface;
    out.color = mix(out.color, params.ink + 0.04 * out.color * (1.0 - params.amount), dark);
    out.emissive *= 1.0 - dark;
    return out;
}
