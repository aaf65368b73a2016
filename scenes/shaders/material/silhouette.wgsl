//! Turns a figure to ink when it is seen from afar, as against a bright wall.

struct Params {
    /// Multiplies its colours there.
    shade: vec3f, // = "#403068"
    /// The distance from the camera at which it is wholly dark.
    beyond: f32, // = 8 range(1, 50)
    /// Faces that turn this way keep their colour.
    towards: vec3f, // = [0.6, 0.5, -0.6] range(-1, 1)
}

fn surface(surface: Surface, params: Params) -> Surface {
    let away = distance(surface.position, frame.camera.position) / params.beyond;
    let facing = dot(surface.normal, params.towards) - 0.3;
    let dark = smoothstep(0.85, 1.0, away) * saturate(0.5 - facing / max(fwidth(facing), 1e-5));
    let tint = mix(vec3f(1.0), params.shade, dark);
    var out = surface;
    out.color *= tint;
    out.emissive *= tint;
    return out;
}
