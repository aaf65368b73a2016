//! Flat, slanting beams of sun, and the haze that they light.
//!
//! They hang in two upright sheets that face +Z, and whatever is nearer hides them.

struct Params {
    /// Of the light. Its alpha is its strength.
    color: vec4f, // = "#fff6c060"
    /// The world z of the nearer sheet and of the further.
    sheets: vec2f, // = [-0.4, -4] range(-20, 20)
    /// The world x at which the beams begin.
    start: f32, // = 6 range(-30, 30)
    /// How far they lean, in x for each unit of height.
    lean: f32, // = 0.55 range(-2, 2)
    /// What far things fade to, for a camera past `start`. Its alpha is how far they do.
    haze: vec4f, // = "#d4ecb4a0"
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let eye = frame.camera.position;
    let sight = pixel.position - eye;
    let share = (params.sheets - eye.z) / min(sight.z, -1e-3);
    let x = eye.x + sight.x * share;
    let y = eye.y + sight.y * share;
    let across = x - params.lean * y + vec2f(0.0, 1.3);
    let wave = sin(1.7 * across) + 0.7 * sin(4.3 * across) - 0.65;
    let beams = saturate(14.0 * wave) * smoothstep(vec2f(0.0), vec2f(2.5), y);
    let bounds = saturate(across - params.start) * saturate(1.5 - 0.25 * y);
    let shown = step(share, vec2f(1.0)) * bounds;
    let among = saturate(eye.x - params.start + 1.0) * f32(!pixel.sky);
    let faded = among * (1.0 - exp(-0.045 * max(pixel.depth - 5.0, 0.0)));
    var out = pixel;
    out.color = mix(pixel.color, params.haze.rgb, params.haze.a * faded);
    out.color = mix(out.color, params.color.rgb, params.color.a * 0.7 * dot(beams, shown));
    return out;
}
