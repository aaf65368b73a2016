//! The clouds of `sky` as a layer of their own, to pass in front of moons and stars.

import package::lib::clouds::{Clouds, paint_clouds};
import package::lib::heavens::{angles_of, sky_ray};

struct Params {
    /// How much cloud there is.
    cover: f32, // = 0.6 range(0, 1)
    /// Of their lit side.
    color: vec3f, // = "#fff6ea"
    /// Of their underside and their lines.
    shade: vec3f, // = "#b9b4d6"
    /// What the far ones fade towards.
    haze: vec3f, // = "#f6dcc0"
    /// Degrees above the horizon of the highest. Their size follows it.
    height: f32, // = 16 range(2, 45)
    /// Degrees that they drift each second.
    drift: f32, // = 0.15 range(-2, 2) accumulate(360)
    /// Picks another set of clouds.
    seed: u32, // = 0 range(0, 100)
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let ray = sky_ray(pixel.uv);
    let clouds = Clouds(
        params.cover,
        params.color,
        params.shade,
        params.height,
        params.drift,
        params.seed,
    );
    var out = pixel;
    let cloudy = paint_clouds(pixel.color, params.haze, angles_of(ray.xyz), degrees(ray.w), clouds);
    out.color = select(pixel.color, cloudy, pixel.sky);
    return out;
}
