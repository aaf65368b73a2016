//! For a background: beams that fan out from the origin, and their glitter on the water of `dawn`.

struct Params {
    /// Of the light.
    color: vec3f, // = "#ff6a2b"
    /// How bright it is.
    amount: f32, // = 1 range(0, 2)
    /// Times a second that the motion repeats.
    speed: f32, // = 0.1 range(0, 1) accumulate(1)
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let sight = normalize(pixel.position - frame.camera.position);
    let phase = TAU * params.speed;

    // Two fans turn against each other, so the beams swell and fade.
    let offset = sight.xy - normalize(-frame.camera.position).xy;
    let angle = atan2(offset.x, offset.y);
    let fans = 1.0 + 0.1 * sin(17.0 * angle + phase) + 0.08 * sin(43.0 * angle - 2.0 * phase);
    let beams = 0.3 * fans * exp(-10.0 * length(offset)) * smoothstep(0.0, 0.08, sight.y);

    // Ripples crowd towards the horizon, and each shifts the path of light a little.
    let depth = max(-sight.y, 0.0);
    let row = 150.0 * sqrt(depth);
    let bend = 2.0 * sin(40.0 * sight.x + row);
    let ripple = sin(2.0 * row + bend - 4.0 * phase) * sin(0.73 * row + phase);
    let across = sight.x / (0.04 + 0.3 * depth) + 0.4 * ripple;
    let path = exp(-across * across - 34.0 * depth) * smoothstep(0.0, 0.006, depth);

    var out = pixel;
    out.color += params.amount * params.color * (beams + 1.5 * path * (1.0 + ripple));
    return out;
}
