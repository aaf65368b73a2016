//! A lighthouse's two beams, which turn, and pass behind whatever is nearer.

struct Params {
    /// Where they start.
    lamp: vec3f, // = [0, 0, 0]
    /// Of the light.
    color: vec3f, // = "#ffc878"
    /// How bright they are.
    strength: f32, // = 0.5 range(0, 2)
    /// Half a beam's width, in radians.
    spread: f32, // = 0.07 range(0.01, 0.3)
    /// The distance over which they fade to about a third.
    reach: f32, // = 13 range(1, 100)
    /// Turns a second.
    speed: f32, // = 0.025 range(0, 0.5) accumulate(1)
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let ray = normalize(unproject(frame.camera, pixel.uv, 1.0) - frame.camera.position);
    let to_lamp = params.lamp - frame.camera.position;
    let axis = vec3f(cos(TAU * params.speed), 0.0, sin(TAU * params.speed));

    // The line of sight and the lamp lie in one plane. A beam shows where it comes near that plane.
    let across = cross(ray, to_lamp);
    let normal = across / max(length(across), 1e-4);
    let off = abs(dot(normal, axis)) / params.spread;
    let turn = dot(cross(ray, axis), normal);
    let from_lamp = length(across) / max(abs(turn), 1e-4);
    let from_eye = dot(cross(to_lamp, axis), normal) * sign(turn) / max(abs(turn), 1e-4);

    let is_seen = from_eye > 0.0 && (pixel.sky || from_eye < distance(pixel.position, frame.camera.position));
    let beam = 0.55 * (1.0 - smoothstep(0.93, 1.0, off)) + 0.45 * (1.0 - smoothstep(0.35, 0.45, off));
    let halo = 0.8 * exp(-length(across) / 1.1);
    var out = pixel;
    out.color += params.color * params.strength * (halo + f32(is_seen) * beam * exp(-from_lamp / params.reach));
    return out;
}
