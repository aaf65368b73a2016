//! Ranges of hills along the horizon, each paler than the one before it, with mist at their feet.

import package::lib::color::mix_evenly;
import package::lib::heavens::{angles_of, sky_ray};
import package::lib::sdf::fill;

struct Params {
    /// Of the nearest range.
    near: vec3f, // = "#463a80"
    /// Of the furthest range.
    far: vec3f, // = "#a86488"
    /// Of the mist.
    mist: vec3f, // = "#f4ac88"
    /// Of the highest peaks, in degrees.
    height: f32, // = 6 range(0, 20)
    /// They hang under the horizon too, upturned, for a lake to show.
    mirrored: bool, // = false
}

const RANGES = 4.0;

/// A range's height at a bearing in radians, from about 0 to 1. Folded sines make the peaks.
fn skyline(bearing: f32, range: f32) -> f32 {
    let phases = vec4f(5.0, 11.0, 27.0, 59.0) * bearing + vec4f(1.9, 4.1, 2.3, 5.9) * range + 1.5;
    let waves = sin(phases);
    return 1.0 - dot(sqrt(waves * waves + 0.01), vec4f(0.5, 0.27, 0.1, 0.03));
}

fn effect(pixel: Pixel, params: Params) -> Pixel {
    var ray = sky_ray(pixel.uv);
    ray.y = select(ray.y, abs(ray.y), params.mirrored);
    var out = pixel;
    if ray.y < -0.01 || ray.y > radians(params.height) {
        return out;
    }
    let angles = radians(angles_of(ray.xyz));
    for (var range = RANGES - 1.0; range >= 0.0; range -= 1.0) {
        let far = range / (RANGES - 1.0);
        let top = radians(params.height) * mix(0.3, 1.0, far) * skyline(angles.x, range);
        let gap = angles.y - top;
        let body = mix_evenly(params.near, params.far, far);
        let low = 1.0 - saturate(angles.y / radians(0.7 * params.height));
        let misty = mix_evenly(body, params.mist, mix(0.1, 0.75, far) * low);
        let inked = mix(misty, 0.7 * body, fill(-gap - 0.001, ray.w));
        out.color = mix(out.color, inked, fill(gap, ray.w));
    }
    return out;
}
