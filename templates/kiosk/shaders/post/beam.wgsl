//! A lighthouse's two beams, which turn, and pass behind whatever is nearer. They keep off the moon and the words.

import package::lib::bay::{from_moon, from_words};

struct Params {
    /// Where they start.
    lamp: vec3f, // = [0, 0, 0]
    /// The moon's position.
    moon: vec3f, // = [0, 0, -800]
    /// Of the light.
    color: vec3f, // = "#ffc878"
    /// How bright they are.
    strength: f32, // = 1 range(0, 3)
    /// Half a beam's width, in radians.
    spread: f32, // = 0.07 range(0.01, 0.3)
    /// The distance over which they fade away.
    reach: f32, // = 30 range(1, 100)
    /// Turns a second.
    speed: f32, // = 0.025 range(0, 0.5) accumulate(1)
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let ray = normalize(unproject(frame.camera, pixel.uv, 1.0) - frame.camera.position);
    let to_lamp = params.lamp - frame.camera.position;
    let axis = vec3f(cos(TAU * params.speed), 0.0, sin(TAU * params.speed));

    // Where the line of sight passes closest to the beams' axis.
    let across = cross(ray, axis);
    let squared = max(dot(across, across), 1e-5);
    let from_eye = dot(cross(to_lamp, axis), across) / squared;
    let from_lamp = abs(dot(cross(to_lamp, ray), across)) / squared;
    let off = abs(dot(to_lamp, across)) * inverseSqrt(squared) / (0.42 + params.spread * from_lamp);
    let aside = length(cross(ray, to_lamp));

    let is_seen = from_eye > 0.0 && (pixel.sky || from_eye < distance(pixel.position, frame.camera.position));
    let bands = 0.6 * (1.0 - smoothstep(0.95, 1.0, off)) + 0.55 * (1.0 - smoothstep(0.45, 0.5, off));
    let clear = smoothstep(0.05, 0.22, from_words(pixel.uv)) * smoothstep(1.2, 2.2, from_moon(pixel.uv, params.moon));
    // It also fades towards the camera, or it would flood the picture once a turn.
    let fade = saturate(1.0 - from_lamp / params.reach) * smoothstep(0.3, 0.95, from_eye / length(to_lamp));
    let beam = f32(is_seen) * bands * pow(fade * clear, 2.0);
    let flash = pow(abs(dot(axis, normalize(to_lamp))), 24.0);
    let is_behind = pixel.depth > dot(to_lamp, frame.camera.forward);
    let halo = f32(is_behind) * (1.2 + 16.0 * flash) * exp(-aside / 0.34);
    let light = params.strength * (halo + beam) * smoothstep(0.6, 0.95, aside); // the lens itself stays clear

    // Amber over blue is grey, so faint light takes a deeper colour.
    let color = mix(params.color * params.color, params.color + 0.35 * light, saturate(light));
    var out = pixel;
    out.color = mix(pixel.color, color, saturate(light));
    return out;
}
