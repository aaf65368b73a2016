//! A lighthouse's two beams, as flat wedges that turn. They dim behind the words.

import package::lib::bay::{from_moon, from_words};

struct Params {
    /// Where they start.
    lamp: vec3f, // = [0, 0, 0]
    /// The moon's position.
    moon: vec3f, // = [0, 0, -800]
    /// Of the light.
    color: vec3f, // = "#ffc878"
    /// Of the light where it is faint.
    haze: vec3f, // = "#a890ff"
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
    // Where this pixel lies from the lamp, on a sheet that faces the camera.
    let depth = project(frame.camera, params.lamp).z;
    let offset = unproject(frame.camera, pixel.uv, depth) - params.lamp;
    let place = vec2f(dot(offset, frame.camera.right), dot(offset, frame.camera.up));
    let aside = length(place);

    // A beam shortens as it turns from the side, and the one that comes towards us widens.
    let axis = vec3f(cos(TAU * params.speed), 0.0, sin(TAU * params.speed));
    let facing = dot(axis, normalize(frame.camera.position - params.lamp));
    let sideways = dot(axis, frame.camera.right);
    let nearing = facing * sign(place.x * sideways);
    let width = 0.42 + params.spread * abs(place.x) * exp2(1.2 * nearing);
    let fade = saturate(1.0 - aside / (params.reach * sqrt(abs(sideways)) + 0.01));

    // Three wedges, one inside another. Their light adds up towards the middle.
    let pixel_size = 2.0 * frame.camera.half_size.y * depth / frame.size.y;
    let wedges = saturate((width * vec3f(1.0, 0.62, 0.28) - abs(place.y)) / pixel_size + 0.5);
    let beam = dot(wedges, vec3f(0.3, 0.3, 0.4)) * fade * fade;
    let flash = pow(1.0 - sideways * sideways, 12.0);
    let halo = (1.2 + 5.0 * flash) * exp(-aside / (0.34 + 0.1 * flash));

    let off_words = mix(0.15, 1.0, smoothstep(0.0, 0.18, from_words(pixel.uv)));
    // The lantern and the moon stand in front of the light.
    let is_seen = pixel.depth > depth + 2.0 && from_moon(pixel.uv, params.moon) > 1.0;
    let light = f32(is_seen) * saturate(params.strength * (halo + beam * off_words));

    // Faint amber over blue is grey, so the light starts as the haze's colour.
    let color = mix(params.haze, params.color + 0.3 * light, smoothstep(0.0, 0.6, light));
    var out = pixel;
    out.color = mix(pixel.color, color, light);
    return out;
}
