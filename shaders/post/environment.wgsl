//! A background that shows the scene's environment map.

struct Params {
    /// 0 is the sharp panorama. Above that it fades into the map as a surface this rough mirrors
    /// it.
    blur: f32, // = 0 range(0, 1)
    /// Multiplies the background, but not the light that it casts.
    tint: vec3f, // = "#ffffff"
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let direction = camera_ray(frame.camera, pixel.uv).direction;
    let sharp = panorama(direction);
    let radiance = mix(sharp, environment(direction, params.blur), saturate(10.0 * params.blur));
    var out = pixel;
    out.color = select(pixel.color, radiance * params.tint, pixel.sky);
    return out;
}
