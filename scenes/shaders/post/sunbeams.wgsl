//! Flat, slanting beams of sun.
//!
//! They hang in two upright sheets that face +Z, and whatever is nearer hides them.

struct Params {
    /// Of the light. Its alpha is its strength.
    color: vec4f, // = "#fff6c060"
    /// The world z of the nearer sheet and of the further.
    sheets: vec2f, // = [-0.4, -4] range(-50, 50)
    /// The world y that they reach down to.
    foot: f32, // = -4 range(-30, 30)
    /// How far they lean, in x for each unit of height.
    lean: f32, // = 0.55 range(-2, 2)
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let eye = frame.camera.position;
    let sight = pixel.position - eye;
    let share = (params.sheets - eye.z) / min(sight.z, -1e-3);
    let x = eye.x + sight.x * share;
    let y = eye.y + sight.y * share - params.foot;
    let across = x - params.lean * y + vec2f(0.0, 1.3);
    let wave = sin(1.7 * across) + 0.7 * sin(4.3 * across) - 0.65;
    let beams = saturate(14.0 * wave) * smoothstep(vec2f(0.0), vec2f(2.5), y);
    let bounds = saturate(1.5 - 0.11 * y) * saturate(3.0 - 0.2 * abs(x));
    let shown = step(share, vec2f(1.0)) * bounds;
    var out = pixel;
    out.color = mix(out.color, params.color.rgb, params.color.a * 0.7 * dot(beams, shown));
    return out;
}
