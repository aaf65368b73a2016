//! An illustrated sky: graded colours, a sun with its glow, and drawn clouds.
//!
//! It paints only sky pixels. The sun stands where the scene's first light comes from.

import package::lib::clouds::{Clouds, paint_clouds};
import package::lib::color::mix_evenly;
import package::lib::heavens::{angles_of, direction_at, offset_from, sky_ray};
import package::lib::sdf::fill;

struct Params {
    /// At the horizon and below it.
    horizon: vec3f, // = "#f6dcc0"
    /// A third of the way up to `height`.
    middle: vec3f, // = "#b5d3dc"
    /// From `height` upwards.
    zenith: vec3f, // = "#5b93c9"
    /// Degrees above the horizon at which the gradient ends.
    height: f32, // = 35 range(1, 90)
    /// Degrees by which the horizon, clouds and all, is lowered, for a camera that looks down.
    dip: f32, // = 0 range(-30, 60)
    /// Radius of the sun's disc in degrees; 0 draws none.
    sun_size: f32, // = 2.5 range(0, 20)
    /// Of the disc.
    sun_color: vec3f, // = "#fff8e6"
    /// Degrees to move the disc right and up from the light, to bring it into the picture.
    sun_shift: vec2f, // = [0, 0] range(-180, 180)
    /// How far the sky turns to `glow_color` at the sun.
    glow: f32, // = 0.7 range(0, 1)
    /// Of the sky round the sun.
    glow_color: vec3f, // = "#fff0d0"
    /// Degrees from the sun at which the glow has fallen to 37%.
    glow_size: f32, // = 15 range(1, 90)
    /// How much cloud there is; 0 is a clear sky.
    clouds: f32, // = 0 range(0, 1)
    /// Of their lit side.
    cloud_color: vec3f, // = "#fff6ea"
    /// Of their underside and their lines.
    cloud_shade: vec3f, // = "#b9b4d6"
    /// Degrees above the horizon of the highest clouds. Their size follows it.
    cloud_height: f32, // = 16 range(2, 45)
    /// Degrees that they drift each second.
    cloud_drift: f32, // = 0.15 range(-2, 2) accumulate(360)
    /// Picks another set of clouds.
    seed: u32, // = 0 range(0, 100)
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let ray = sky_ray(pixel.uv);
    let angles = angles_of(ray.xyz) + vec2f(0.0, params.dip);
    // The two blends overlap and level off, so that no line shows at any of the colours.
    let up = saturate(angles.y / params.height);
    let low = mix_evenly(params.horizon, params.middle, smoothstep(0.0, 0.36, up));
    var color = mix_evenly(low, params.zenith, smoothstep(0.2, 1.0, up));

    let to_light = light_at(0u, frame.camera.position).direction;
    let sun = direction_at(angles_of(to_light) + params.sun_shift);
    let off_sun = select(1e6, degrees(distance(ray.xyz, sun)), light_count() > 0u);
    let glow = params.glow * exp(-off_sun / max(params.glow_size, 0.01));
    let air = mix_evenly(color, params.glow_color, glow);
    let disc = fill(length(offset_from(sun, ray.xyz)) - radians(params.sun_size), ray.w);
    color = mix(air, params.sun_color, disc * f32(params.sun_size > 0.0 && light_count() > 0u));

    if params.clouds > 0.0 {
        let clouds = Clouds(
            params.clouds,
            params.cloud_color,
            params.cloud_shade,
            params.cloud_height,
            params.cloud_drift,
            params.seed,
        );
        color = paint_clouds(color, air, angles, degrees(ray.w), clouds);
    }
    var out = pixel;
    out.color = select(pixel.color, color, pixel.sky);
    return out;
}
