//! Fog that thickens with distance, thins with height and glows towards the first light.
//!
//! The fog's density at height y is density · exp(-falloff · (y - height)). Its integral along the
//! line of sight is d, and exp(-d) of the surface shows through. The sky is left alone, so give
//! the fog the colour of the horizon.

import package::lib::color::mix_evenly;

struct Params {
    /// Of the fog.
    color: vec3f, // = "#f6dcc0"
    /// Per scene unit, at `height`. Level fog hides 63% of what lies 1 / density beyond `start`.
    density: f32, // = 0.02 range(0, 0.5)
    /// The air is clear up to this distance.
    start: f32, // = 0 range(0, 100)
    /// The level at which the fog has its `density`.
    height: f32, // = 0 range(-20, 20)
    /// How quickly it thins upwards, per scene unit; 0 is the same everywhere.
    falloff: f32, // = 0 range(0, 2)
    /// The most that it hides.
    limit: f32, // = 1 range(0, 1)
    /// How far the fog turns to `glow_color` towards the light.
    glow: f32, // = 0 range(0, 1)
    /// Of the fog in front of the light.
    glow_color: vec3f, // = "#fff0d0"
    /// Degrees from the light at which the glow has fallen to 37%.
    glow_size: f32, // = 25 range(1, 90)
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    let ray = camera_ray(frame.camera, pixel.uv);
    let span = max(distance(pixel.position, ray.origin) - params.start, 0.0);
    let rise = max(abs(params.falloff * ray.direction.y * span), 1e-3);
    let lowest = min(pixel.position.y, pixel.position.y - ray.direction.y * span);
    let thickest = params.density * exp(min(params.falloff * (params.height - lowest), 40.0));
    let hidden = params.limit * (1.0 - exp(-thickest * span * (1.0 - exp(-rise)) / rise));

    let to_light = light_at(0u, pixel.position).direction;
    let off_light = distance(ray.direction, to_light) / radians(max(params.glow_size, 0.01));
    let glow = select(0.0, params.glow * exp(-off_light), light_count() > 0u);
    let fog = mix_evenly(params.color, params.glow_color, glow);
    var out = pixel;
    out.color = select(mix(pixel.color, fog, hidden), pixel.color, pixel.sky);
    return out;
}
