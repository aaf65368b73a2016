//! Clouds far above the horizon, for the sky that a tall picture shows over the frame.

import package::lib::clouds::{Clouds, paint_clouds};
import package::lib::heavens::{angles_of, sky_ray};

struct Params {
    /// Degrees above the horizon at which they begin.
    above: f32, // = 30 range(0, 60)
    /// Degrees from there to the highest. Their size follows it.
    height: f32, // = 20 range(2, 45)
    /// How much cloud there is.
    cover: f32, // = 0.5 range(0, 1)
    /// Of their lit side.
    color: vec3f, // = "#fff6ea"
    /// Of their underside and their lines.
    shade: vec3f, // = "#b9b4d6"
    /// Degrees that they drift each second.
    drift: f32, // = 0.2 range(-2, 2) accumulate(360)
    /// Picks another set of clouds.
    seed: u32, // = 0 range(0, 100)
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let ray = sky_ray(pixel.uv);
    // Measured straight ahead, or a wide lens would bend their flat bases into a bowl.
    let ahead = dot(ray.xz, vec2f(frame.camera.right.z, -frame.camera.right.x));
    var out = pixel;
    // A wide picture never looks this high, and so pays only for the test.
    if pixel.sky && ray.y > abs(ahead) * tan(radians(params.above)) {
        let elevation = degrees(atan2(ray.y, ahead));
        let angles = vec2f(angles_of(ray.xyz).x, elevation - params.above);
        let clouds = Clouds(
            params.cover,
            params.color,
            params.shade,
            params.height,
            params.drift,
            params.seed,
        );
        out.color = paint_clouds(pixel.color, pixel.color, angles, degrees(ray.w), clouds);
    }
    return out;
}
